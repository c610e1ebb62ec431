// DFT and STFT become products with matrices of cosines and sines, which takes n² steps for n samples. Leaves alone a
// node whose axis is computed, or of whose input it is not known whether it is real or complex.

#include "model/passes/convert/fourier.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

class TransformLowerer {
public:
    explicit TransformLowerer(NodeRewrite& rewrite)
        : r_(rewrite), b_(rewrite.builder()), node_(rewrite.node()), rank_(rewrite.rankOf(node_.input(0))),
          type_(rewrite.typeOf(node_.input(0))),
          wide_(type_.element == DataType::Float64 ? type_.element : DataType::Float32), fourier_(b_, wide_) {}

    Builder::Value lower() { return b_.cast(node_.is("DFT") ? lowerDft() : lowerStft(), wide_, type_.element); }

private:
    bool has(const char* flag, int64_t fallback = 0) const { return node_.attributeOr<int64_t>(flag, fallback) != 0; }

    Length lengthAt(size_t slot) {
        const std::optional<Array> constant = r_.constantOf(node_.input(slot));
        if (constant && constant->size() == 1)
            return {constant->integerAt(0)};
        return {{},
                b_.op("Squeeze", {b_.cast(node_.input(slot), r_.elementTypeOf(node_.input(slot)), DataType::Int64)})};
    }

    /// Without the last axis, and then passed through `arrange`.
    ComplexParts partsOfInput(const std::function<Builder::Value(const Builder::Value&)>& arrange) {
        const Builder::Value x = b_.cast(node_.input(0), type_.element, wide_);
        if (node_.is("STFT") && rank_ == 2)
            return {arrange(x), {}};
        const int64_t parts = rank_ < 2 ? 0 : type_.dims().back().number();
        if (parts != 1 && parts != 2)
            throw SkipNode(Tr::tr("The last axis of its input is not known to be 1 or 2."));
        const auto part = [&](int64_t index) { return arrange(b_.gather(x, b_.integer(index), rank_ - 1)); };
        return {part(0), parts == 2 ? part(1) : Builder::Value()};
    }

    Builder::Value lowerDft() {
        const std::optional<Array> given = r_.constantOf(node_.input(2));
        if (!node_.input(2).empty() && (!given || given->size() != 1))
            throw SkipNode(Tr::tr("Its axis is not a constant."));
        int64_t axis = given ? given->integerAt(0) : node_.attributeOr<int64_t>("axis", b_.opset() < 20 ? 1 : -2);
        axis += axis < 0 ? rank_ : 0;
        if (axis < 0 || axis > rank_ - 2)
            throw SkipNode(Tr::tr("Its input has no such axis."));
        const Sizes perm = swappingWithLast(axis, rank_ - 1);
        const ComplexParts x = partsOfInput([&](const Builder::Value& part) { return b_.transpose(part, perm); });
        const auto restored = [&](const Builder::Value& part) {
            return b_.unsqueeze(b_.transpose(part, perm), {rank_ - 1});
        };
        const Length present = fourier_.lengthOf(node_.input(0), type_, axis);
        if (has("inverse") && has("onesided"))
            return restored(fourier_.realInverse(
                x, present, node_.input(1).empty() ? fourier_.evenLengthFor(present) : lengthAt(1)));
        const ComplexParts y = fourier_.transform(x, present, node_.input(1).empty() ? present : lengthAt(1),
                                                  has("inverse"), has("onesided"));
        return b_.concat({restored(y.real), restored(y.imaginary)}, rank_ - 1);
    }

    Builder::Value lowerStft() {
        const std::string& window = node_.input(2);
        const Length samples = fourier_.lengthOf(node_.input(0), type_, 1);
        Length frame = samples;
        if (!window.empty() && r_.rankOf(window) == 1)
            frame = fourier_.lengthOf(window, r_.typeOf(window), 0);
        else if (!node_.input(3).empty())
            frame = lengthAt(3);
        const Builder::Value zero = b_.integer(0);
        const Builder::Value one = b_.integer(1);
        const Builder::Value starts =
            b_.op("Range", {zero, b_.add(b_.sub(fourier_.valueOf(samples), fourier_.valueOf(frame)), one),
                            fourier_.valueOf(lengthAt(1))});
        const Builder::Value positions =
            b_.add(b_.unsqueeze(starts, {1}), b_.op("Range", {zero, fourier_.valueOf(frame), one}));
        const ComplexParts x = partsOfInput([&](const Builder::Value& part) {
            const Builder::Value frames = b_.gather(part, positions, 1);
            return window.empty() ? frames : b_.mul(frames, b_.cast(window, type_.element, wide_));
        });
        const ComplexParts y = fourier_.transform(x, frame, frame, false, has("onesided", 1));
        return b_.concat({b_.unsqueeze(y.real, {3}), b_.unsqueeze(y.imaginary, {3})}, 3);
    }

    NodeRewrite& r_;
    Builder& b_;
    const Node& node_;
    int64_t rank_;
    Type type_;
    DataType wide_;
    Fourier fourier_;
};

PassResult lowerDft(const Model& model, const Options& /*options*/, PassContext& context) {
    const auto lower = [](NodeRewrite& rewrite) {
        rewrite.builder().bind(lowerTransform(rewrite), rewrite.node().output(0));
    };
    PassResult result =
        rewriteNodes(model, context, {[](const Node& node) { return node.is("DFT") || node.is("STFT"); }, lower});
    if (result.notes.isEmpty())
        result.notes << Tr::tr("The model has no DFT or STFT node.");
    return result;
}

} // namespace

Builder::Value lowerTransform(NodeRewrite& rewrite) {
    return TransformLowerer(rewrite).lower();
}

Pass lowerDftPass() {
    return {"lower-dft",
            Tr::tr("Lower DFT and STFT"),
            Tr::tr("Replaces them by real arithmetic, for runtimes without FFT or complex numbers."),
            Pass::Purpose::Rewrite,
            {limitOption()},
            lowerDft,
            Pass::Group::Convert};
}

} // namespace graft
