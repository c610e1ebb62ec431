// Pools and Resize. Runtimes differ in where these place their windows and samples, so the rules do not work that out:
// they let the operator itself show which elements it reads.

#include "model/gradients/sliding_window.h"
#include "model/runtime/training_kernels.h"

namespace graft {
namespace {

/// What an operator that is linear, and works axis by axis, does along one axis.
struct AxisResampling {
    int64_t axis = 0;
    /// No output reads more neighboring elements than this scalar says.
    std::function<Backward::Value()> reach{};
    /// Applies it to each row of a float32 matrix.
    std::function<Backward::Value(const Backward::Value&)> apply{};
    bool rowsAreCheap = true;
};

/// What it makes of an identity matrix is its own matrix. That is the fastest way, but grows with the square.
Backward::Value backByMatrix(Backward& d, const AxisResampling& resampling, const Backward::Value& gradient) {
    Builder& b = d.b;
    const Backward::Value matrix = resampling.apply(d.identityMatrix(d.lengthOf(d.x(), resampling.axis)));
    return b.op("MatMul", {gradient, b.cast(b.transpose(matrix, {1, 0}), DataType::Float32, d.type())});
}

/// A comb has a 1 at every reach-th element, so that no output reads two of its teeth. What the operator makes of it is
/// the weight of that one tooth, and with the teeth numbered, it also shows which one that is.
Backward::Value backByCombs(Backward& d, const AxisResampling& resampling, const Backward::Value& gradient) {
    using Value = Backward::Value;
    constexpr DataType float32 = DataType::Float32;
    Builder& b = d.b;
    const Value reach = resampling.reach();
    const Value length = b.sizeAt(d.x(), resampling.axis);
    const Value positions = d.countUpTo(length);
    const Value offsets = b.unsqueeze(d.countUpTo(reach), {1});
    const Value combs = b.cast(b.op("Equal", {b.op("Mod", {positions, reach}), offsets}), DataType::Bool, float32);
    const Value weights = resampling.apply(combs);
    const Value numbered = resampling.apply(b.mul(combs, b.cast(b.div(positions, reach), DataType::Int64, float32)));
    const Value isUnread = b.cast(b.op("Equal", {weights, d.numberOf(0, float32)}), DataType::Bool, float32);
    const Value teeth = b.cast(b.op("Round", {b.div(numbered, b.add(weights, isUnread))}), float32, DataType::Int64);
    // A weight of 0 may come with any tooth, which only has to exist.
    const Value sources = b.op("Mod", {b.add(b.mul(teeth, reach), offsets), length});

    const Value leading = b.slice(b.op("Shape", {gradient}), 0, 0, -1);
    const Value weighted = b.mul(b.unsqueeze(gradient, {d.rankOf(d.x()) - 1}), b.cast(weights, float32, d.type()));
    const Value tapsShape = b.concat({leading, d.flat(b.op("Size", {sources}))}, 0);
    const Value indices = b.op("Expand", {d.flat(sources), tapsShape});
    const Value updates = d.reshaped(weighted, tapsShape);
    return d.scattered(b.concat({leading, d.flat(length)}, 0), indices, updates, -1);
}

Backward::Value backThroughAxis(Backward& d, const AxisResampling& resampling, const Backward::Value& gradient) {
    constexpr int64_t maxMatrixSide = 1024;
    const Dim& length = d.dimsOf(d.x()).at(resampling.axis);
    const bool fitsMatrix = resampling.rowsAreCheap && length.isNumber() && length.number() <= maxMatrixSide;
    const Sizes perm = swappingWithLast(resampling.axis, d.rankOf(d.x()));
    const Backward::Value rows = d.b.transpose(gradient, perm);
    return d.b.transpose(fitsMatrix ? backByMatrix(d, resampling, rows) : backByCombs(d, resampling, rows), perm);
}

/// `pool` is the present node, or one with the same windows that is linear.
Backward::Value backThroughPool(Backward& d, const Node& pool, Backward::Value gradient) {
    Builder& b = d.b;
    const auto kernel = pool.attributeOr<Sizes>("kernel_shape", {});
    const size_t count = kernel.size();
    assumeValid(d.dimsOf(d.x()).size() == count + 2);
    for (size_t axis = 0; axis < count; ++axis) {
        Node single = pool;
        for (const char* name : {"kernel_shape", "strides", "dilations"}) {
            if (pool.attribute(name))
                single.setAttribute(name, Sizes{pool.attributeOr<Sizes>(name, {}).at(axis)});
        }
        if (const auto pads = pool.attributeOr<Sizes>("pads", {}); !pads.empty())
            single.setAttribute("pads", Sizes{pads.at(axis), pads.at(count + axis)});
        const int64_t dilation = single.attributeOr("dilations", Sizes{1}).at(0);
        assumeValid(kernel[axis] > 0 && kernel[axis] <= INT32_MAX && dilation > 0 && dilation <= INT32_MAX);
        const auto reach = [&] { return d.integer((kernel[axis] - 1) * dilation + 1); };
        const auto apply = [&](const Backward::Value& rows) {
            return b.squeeze(b.op(pool.opType, {b.unsqueeze(rows, {1})}, single.attributes), 1);
        };
        gradient = backThroughAxis(d, {static_cast<int64_t>(axis) + 2, reach, apply}, gradient);
    }
    return gradient;
}

/// Whether an AveragePool is a Conv whose weights are all the same.
bool dividesEveryWindowAlike(const Node& pool) {
    const bool isPadded =
        std::ranges::any_of(pool.attributeOr<Sizes>("pads", {}), [](int64_t pad) { return pad != 0; });
    return (!isPadded || pool.attributeOr<int64_t>("count_include_pad", 0) != 0) &&
           !pool.attributeOr<std::string>("auto_pad", "").starts_with("SAME") &&
           pool.attributeOr<int64_t>("ceil_mode", 0) == 0;
}

void averagePoolRule(Backward& d) {
    d.give(0, [&] {
        const Dim& channels = d.dimsOf(d.x()).at(1);
        if (!channels.isNumber() || !dividesEveryWindowAlike(d.node()))
            return backThroughPool(d, d.node(), d.g());
        const auto kernel = d.node().attributeOr<Sizes>("kernel_shape", {});
        SlidingWindow window(d, kernel, channels.number());
        Sizes sizes{channels.number(), 1};
        sizes.insert(sizes.end(), kernel.begin(), kernel.end());
        const double share = 1 / static_cast<double>(elementCount(kernel).value_or(1));
        return window.spread(d.g(), d.b.filled(d.integers(sizes), share, d.type()));
    });
}

/// A root of sums of powers, where the sums are the same pool with p = 1.
void lpPoolRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        const Backward::Value lowerPower = d.number(static_cast<double>(d.node().attributeOr<int64_t>("p", 2)) - 1);
        Node summing = d.node();
        summing.setAttribute("p", int64_t{1});
        const Backward::Value norm = b.add(d.y(), d.mask("Equal", d.y(), d.number(0)));
        const Backward::Value spread = backThroughPool(d, summing, b.div(d.g(), b.op("Pow", {norm, lowerPower})));
        const Backward::Value magnitude = b.op("Pow", {b.op("Abs", {d.x()}), lowerPower});
        return b.mul(b.mul(spread, magnitude), b.op("Sign", {d.x()}));
    });
}

/// Of equal elements the first gets the gradient.
void maxPoolRule(Backward& d) {
    d.give(0, [&] {
        if (const auto attributes = windowForKernels(d, d.node().attributeOr<Sizes>("kernel_shape", {})))
            return d.kernel(training_kernels::maxPoolGradient, {d.x(), d.g()}, *attributes);
        Node again = d.node();
        again.removeAttribute("storage_order");
        const Backward::Value places = d.flat(d.b.multiOp("MaxPool", 2, {d.x()}, again.attributes)[1]);
        return d.reshapedLike(d.scattered(d.flat(d.b.op("Size", {d.x()})), places, d.flat(d.g()), 0), d.x());
    });
}

/// Repeats the present Resize on one of its axes at a time, as the width of a picture. The picture's height stands in
/// for the other axes, where they matter: a runtime merely copies a tensor whose shape does not change, and under
/// keep_aspect_ratio_policy one axis sets the scale of all.
class ResizeByAxis {
public:
    using Value = Backward::Value;

    explicit ResizeByAxis(Backward& d)
        : d_(d), b_(d.b), node_(d.node()), axes_(node_.attributeOr("axes", axisRange(0, d.rankOf(d.x())))),
          mode_(node_.attributeOr<std::string>("mode", "nearest")),
          policy_(node_.attributeOr<std::string>("keep_aspect_ratio_policy", "stretch")),
          crops_(node_.attributeOr<std::string>("coordinate_transformation_mode", "") == "tf_crop_and_resize"),
          usesSizes_(!d.x(sizesSlot).empty() && d.dimsOf(d.x(sizesSlot)).at(0).number() != 0) {
        for (int64_t& axis : axes_)
            axis = d.fromFront(axis);
        // What is filled in outside the picture does not depend on the input.
        for (const char* name : {"axes", "extrapolation_value"})
            node_.removeAttribute(name);
        if (keepsAspectRatio())
            node_.setAttribute("axes", Sizes{2, 3});
    }

    void giveGradients() {
        d_.give(0, [&] {
            chooseHeight();
            Value gradient = d_.g();
            for (int64_t entry = 0; entry < std::ssize(axes_); ++entry) {
                if (leavesAlone(entry))
                    continue;
                const auto reach = [&] { return reachOf(axes_[entry]); };
                const auto apply = [&](const Value& rows) { return resized(rows, entry); };
                gradient = backThroughAxis(d_, {axes_[entry], reach, apply, !keepsAspectRatio()}, gradient);
            }
            return gradient;
        });
        // Otherwise these two move the samples smoothly, and Graft has no gradient for that.
        if (mode_ == "nearest" || !crops_)
            d_.giveZero(regionSlot);
        if (mode_ == "nearest" || usesSizes_)
            d_.giveZero(scalesSlot);
    }

private:
    static constexpr size_t regionSlot = 1;
    static constexpr size_t scalesSlot = 2;
    static constexpr size_t sizesSlot = 3;

    bool keepsAspectRatio() const { return usesSizes_ && policy_ != "stretch"; }
    Value floats(const std::vector<float>& numbers) {
        return b_.constant(Array::ofFloats({std::ssize(numbers)}, numbers));
    }
    Value asFloats(const Value& integers) { return b_.cast(integers, DataType::Int64, DataType::Float32); }
    Value entryOf(size_t slot, int64_t entry) { return b_.slice(d_.x(slot), 0, entry, entry + 1); }

    bool leavesAlone(int64_t entry) const {
        const auto holds = [&](size_t slot, int64_t index, double number) {
            const std::optional<Array> list = d_.constantOf(d_.x(slot));
            return list && list->numbers().at(index) == number;
        };
        const bool takesAll =
            !crops_ || (holds(regionSlot, entry, 0) && holds(regionSlot, std::ssize(axes_) + entry, 1));
        if (!takesAll || keepsAspectRatio())
            return false;
        if (!usesSizes_)
            return holds(scalesSlot, entry, 1);
        const Dim& length = d_.dimsOf(d_.x()).at(axes_[entry]);
        return !length.isUnknown() && length == d_.dimsOf(d_.y()).at(axes_[entry]);
    }

    void chooseHeight() {
        if (keepsAspectRatio()) {
            const Value lengths = b_.gather(d_.shapeOf(d_.x()), d_.integers(axes_));
            const Value targets = asFloats(d_.x(sizesSlot));
            const Value scales = b_.div(targets, asFloats(lengths));
            const Value deciding = b_.op(policy_ == "not_larger" ? "ArgMin" : "ArgMax", {scales});
            height_ = b_.gather(lengths, deciding);
            newHeight_ = b_.gather(d_.x(sizesSlot), deciding);
            return;
        }
        // From 1 to 2 if any size changes.
        const Value differs = b_.op("Not", {b_.op("Equal", {d_.shapeOf(d_.x()), d_.shapeOf(d_.y())})});
        const Value anyDiffers = b_.op("ReduceMax", {b_.cast(differs, DataType::Bool, DataType::Float32)});
        newHeight_ = b_.add(b_.cast(anyDiffers, DataType::Float32, DataType::Int64), d_.integer(1));
    }

    Value reachOf(int64_t axis) {
        int64_t taps = 1;
        if (mode_ != "nearest")
            taps = mode_ == "cubic" ? 4 : 2;
        if (node_.attributeOr<int64_t>("antialias", 0) == 0)
            return d_.integer(taps);
        // The filter widens by the inverse of the scale, which is below twice the ratio of the rounded sizes, plus 1.
        const Value newLength = b_.op("Max", {b_.sizeAt(d_.y(), axis), d_.integer(1)});
        const Value ratio = b_.div(b_.mul(b_.sizeAt(d_.x(), axis), d_.integer(2)), newLength);
        return b_.add(b_.mul(ratio, d_.integer(taps)), d_.integer(2 * taps));
    }

    /// All of each axis but the width.
    Value regionOf(int64_t entry) {
        const auto bound = [&](int64_t index) {
            return b_.cast(entryOf(regionSlot, index), d_.typeOf(d_.x(regionSlot)), DataType::Float32);
        };
        const size_t others = keepsAspectRatio() ? 1 : 3;
        return b_.concat({floats(std::vector<float>(others, 0)), bound(entry), floats(std::vector<float>(others, 1)),
                          bound(std::ssize(axes_) + entry)},
                         0);
    }

    Value resized(const Value& rows, int64_t entry) {
        std::vector<Value> inputs{b_.unsqueeze(rows, {1, 2}), crops_ ? regionOf(entry) : Value(), {}};
        if (keepsAspectRatio()) {
            inputs[0] = b_.op("Expand", {inputs[0], b_.concat({height_, d_.integers({1})}, 0)});
            inputs.push_back(b_.concat({newHeight_, entryOf(sizesSlot, entry)}, 0));
        } else if (usesSizes_) {
            const Value leading = b_.slice(b_.op("Shape", {inputs[0]}), 0, 0, 2);
            inputs.push_back(b_.concat({leading, newHeight_, entryOf(sizesSlot, entry)}, 0));
        } else {
            inputs[scalesSlot] = b_.concat({floats({1, 1}), asFloats(newHeight_), entryOf(scalesSlot, entry)}, 0);
        }
        return b_.flatten(b_.slice(b_.op("Resize", inputs, node_.attributes), 2, 0, 1), 1);
    }

    Backward& d_;
    Builder& b_;
    Node node_;
    Sizes axes_;
    std::string mode_;
    std::string policy_;
    bool crops_;
    bool usesSizes_;
    /// Vectors of one element. The first is left out where it is 1.
    Value height_;
    Value newHeight_;
};

} // namespace

GradientRules resamplingRules() {
    return {{"AveragePool", averagePoolRule},
            {"LpPool", lpPoolRule},
            {"MaxPool", maxPoolRule},
            {"Resize", [](Backward& d) { ResizeByAxis(d).giveGradients(); }}};
}

} // namespace graft
