// Convolutions, poolings and Resize, with any number of spatial axes.

#include "model/gradients/backward.h"

namespace graft {
namespace {

/// A window that slides over a large tensor to give a small one. For a ConvTranspose the output is the large one.
class Window {
public:
    Window(Backward& d, std::string large, std::string small, Sizes kernel, int64_t groups)
        : d_(d), b_(d.b), large_(std::move(large)), small_(std::move(small)), kernel_(std::move(kernel)),
          groups_(groups), count_(kernel_.size()), strides_(d.node().attributeOr("strides", Sizes(count_, 1))),
          dilations_(d.node().attributeOr("dilations", Sizes(count_, 1))),
          pads_(d.node().attributeOr("pads", Sizes(2 * count_))) {
        const auto padding = d.node().attributeOr<std::string>("auto_pad", "");
        for (size_t axis = 0; axis < count_ && (padding.starts_with("SAME") || d.node().attribute("output_shape"));
             ++axis) {
            const std::optional<int64_t> excess = excessOf(axis);
            if (!excess && (strides_[axis] > 1 || !padding.starts_with("SAME")))
                throw Error(Tr::tr("Its padding depends on sizes that are not fixed. set-shape would help."));
            const int64_t total = std::max<int64_t>(excess.value_or(reachOf(axis) - 1), 0);
            pads_[axis] = padding == "SAME_UPPER" ? total / 2 : total - total / 2;
            pads_[count_ + axis] = total - pads_[axis];
        }
    }

    /// A Conv, with `morePadding` at the ends.
    Backward::Value gather(const Backward::Value& large, const Backward::Value& weight, bool morePadding = false) {
        Sizes pads = pads_;
        for (size_t axis = 0; morePadding && axis < count_; ++axis)
            pads[count_ + axis] += strides_[axis] - 1;
        return b_.op("Conv", {large, weight}, attributes(strides_, dilations_, pads));
    }

    /// Its transpose, in the size of the large tensor.
    Backward::Value spread(const Backward::Value& small, const Backward::Value& weight) {
        Sizes pads = pads_;
        Sizes extra(count_);
        bool isExact = true;
        for (size_t axis = 0; axis < count_; ++axis) {
            const std::optional<int64_t> excess =
                strides_[axis] == 1 ? pads_[axis] + pads_[count_ + axis] : excessOf(axis);
            const int64_t cut = excess.value_or(pads_[axis]) - pads_[axis];
            pads[count_ + axis] = std::max<int64_t>(cut, 0);
            extra[axis] = std::max<int64_t>(-cut, 0);
            isExact = isExact && excess;
        }
        Builder::Attributes all = attributes(strides_, dilations_, pads);
        all.push_back(Attribute::of("output_padding", extra));
        const Backward::Value result = b_.op("ConvTranspose", {small, weight}, all);
        return isExact ? result : fitted(result, d_.shapeOf(large_));
    }

    /// A Conv in which the samples are the channels, and the small tensor is the kernel.
    Backward::Value weightGradient(const Backward::Value& large, const Backward::Value& small) {
        const auto swapped = [&](const Backward::Value& x, int64_t leading) {
            Sizes perm = axisRange(0, leading + static_cast<int64_t>(count_));
            std::reverse(perm.begin(), perm.begin() + leading);
            return b_.transpose(x, perm);
        };
        const auto regrouped = [&](const Backward::Value& x, const Sizes& leading) {
            return b_.op("Reshape",
                         {x, b_.concat({d_.integers(leading), b_.slice(d_.shapeOf(large_), 0, 2, INT64_MAX)}, 0)});
        };
        const Backward::Value samples =
            groups_ == 1 ? swapped(large, 2) : regrouped(swapped(regrouped(large, {0, groups_, -1}), 3), {0, -1});
        Backward::Value result = b_.op("Conv", {samples, swapped(small, 2)}, attributes(dilations_, strides_, pads_));
        if (std::ranges::max(strides_) > 1 || d_.node().is("ConvTranspose"))
            result = b_.op("Slice", {result, d_.integers(Sizes(count_)), d_.integers(kernel_),
                                     d_.integers(axisRange(2, 2 + static_cast<int64_t>(count_)))});
        return swapped(result, 2);
    }

    /// Cut or filled with zeros at the ends.
    Backward::Value fitted(const Backward::Value& x, const Backward::Value& shape) {
        return b_.op("Pad", {x, b_.concat({d_.integers(Sizes(count_ + 2)), b_.sub(shape, b_.op("Shape", {x}))}, 0)});
    }

private:
    int64_t reachOf(size_t axis) const { return (kernel_[axis] - 1) * dilations_[axis] + 1; }

    /// By how much all windows together are longer than the large tensor.
    std::optional<int64_t> excessOf(size_t axis) const {
        const Dim& large = d_.dimsOf(large_).at(axis + 2);
        const Dim& small = d_.dimsOf(small_).at(axis + 2);
        return large.isNumber() && small.isNumber()
                   ? std::optional((small.number() - 1) * strides_[axis] + reachOf(axis) - large.number())
                   : std::nullopt;
    }

    Builder::Attributes attributes(const Sizes& steps, const Sizes& gaps, const Sizes& pads) const {
        return {Attribute::of("strides", steps), Attribute::of("dilations", gaps), Attribute::of("pads", pads),
                Attribute::of("group", groups_)};
    }

    Backward& d_;
    Builder& b_;
    std::string large_;
    std::string small_;
    Sizes kernel_;
    int64_t groups_;
    size_t count_;
    Sizes strides_;
    Sizes dilations_;
    Sizes pads_;
};

Sizes requireFixed(const Shape& shape, const std::string& value) {
    if (std::optional<Sizes> sizes = fixedSizes(Type::tensor({}, shape)))
        return *sizes;
    throw Error(Tr::tr("The kernel or the channels of '%1' have no fixed size."), oneLine(value));
}

void convolutionRule(Backward& d) {
    const bool isTransposed = d.node().is("ConvTranspose");
    const Shape& weight = d.dimsOf(d.x(1));
    Window window(d, isTransposed ? d.y() : d.x(), isTransposed ? d.x() : d.y(),
                  requireFixed({weight.begin() + 2, weight.end()}, d.x(1)), d.node().attributeOr<int64_t>("group", 1));
    d.give(0, [&] {
        if (!isTransposed)
            return window.spread(d.g(), d.x(1));
        const Backward::Value gathered = window.gather(d.g(), d.x(1));
        return d.node().attribute("output_padding") || d.node().attribute("output_shape")
                   ? window.fitted(gathered, d.shapeOf(d.x()))
                   : gathered;
    });
    d.give(1, [&] { return isTransposed ? window.weightGradient(d.g(), d.x()) : window.weightGradient(d.x(), d.g()); });
    Sizes others = axisRange(1, std::ssize(weight));
    others[0] = 0;
    d.give(2, [&] { return d.sum(d.g(), others, false); });
}

void averagePoolRule(Backward& d) {
    d.give(0, [&] {
        const Node& node = d.node();
        const Sizes kernel = node.attributeOr<Sizes>("kernel_shape", {});
        const int64_t channels = requireFixed({d.dimsOf(d.x()).at(1)}, d.x())[0];
        Window window(d, d.x(), d.y(), kernel, channels);
        Sizes sizes{channels, 1};
        sizes.insert(sizes.end(), kernel.begin(), kernel.end());
        if (std::ranges::max(node.attributeOr("pads", Sizes{0})) == 0 &&
            !node.attributeOr<std::string>("auto_pad", "").starts_with("SAME") &&
            node.attributeOr<int64_t>("ceil_mode", 0) == 0)
            return window.spread(
                d.g(),
                d.b.filled(d.integers(sizes), 1 / static_cast<double>(elementCount(kernel).value_or(1)), d.type()));
        // What each window is divided by shows in what the node makes of ones.
        const Backward::Value weight = d.b.filled(d.integers(sizes), 1, d.type());
        const Backward::Value ones = d.b.filled(d.shapeOf(d.x()), 1, d.type());
        const Backward::Value covered = window.fitted(window.gather(ones, weight, true), d.shapeOf(d.y()));
        return window.spread(d.b.mul(d.g(), d.b.div(d.b.op(node.opType, {ones}, node.attributes), covered)), weight);
    });
}

void maxPoolRule(Backward& d) {
    d.give(0, [&] {
        Node again = d.node();
        again.removeAttribute("storage_order");
        const auto flat = [&](const Backward::Value& x) { return d.b.op("Reshape", {x, d.integers({-1})}); };
        const Backward::Value places = flat(d.b.multiOp("MaxPool", 2, {d.x()}, again.attributes)[1]);
        return d.reshapedLike(d.scattered(flat(d.b.op("Size", {d.x()})), places, flat(d.g()), 0), d.x());
    });
}

/// Resize is linear, and works axis by axis. What it makes of an identity matrix is the matrix of one axis.
void resizeRule(Backward& d) {
    d.give(0, [&] {
        Builder& b = d.b;
        Node plain = d.node();
        const int64_t rank = d.rankOf(d.x());
        const Sizes axes = plain.attributeOr("axes", axisRange(0, rank));
        plain.removeAttribute("axes");
        if (plain.attributeOr<std::string>("coordinate_transformation_mode", "") == "tf_crop_and_resize" ||
            plain.attributeOr<std::string>("keep_aspect_ratio_policy", "stretch") != "stretch")
            throw Error(Tr::tr("Graft has no gradient for a Resize that crops, or keeps the aspect ratio."));
        const std::optional<Array> scales = d.constantOf(d.x(2));
        Backward::Value gradient = d.g();
        for (int64_t i = 0; i < std::ssize(axes); ++i) {
            const int64_t axis = (axes[i] + rank) % rank;
            const Dim& from = d.dimsOf(d.x())[axis];
            if (d.x(3).empty() ? scales && scales->numberAt(i) == 1
                               : !from.isUnknown() && from == d.dimsOf(d.y())[axis])
                continue;
            const Backward::Value length = b.slice(d.shapeOf(d.x()), 0, axis, axis + 1);
            std::vector<Backward::Value> inputs{
                b.op("EyeLike", {b.filled(b.concat({length, length}, 0), 0, DataType::Float32)}), {}, {}};
            if (d.x(3).empty())
                inputs[2] = b.concat({b.constant(Array::ofFloats({1}, {1})), b.slice(d.x(2), 0, i, i + 1)}, 0);
            else
                inputs.push_back(b.concat({length, b.slice(d.x(3), 0, i, i + 1)}, 0));
            const Backward::Value matrix =
                b.cast(b.transpose(b.op("Resize", inputs, plain.attributes), {1, 0}), DataType::Float32, d.type());
            const Sizes perm = swappingWithLast(axis, rank);
            gradient = b.transpose(b.op("MatMul", {b.transpose(gradient, perm), matrix}), perm);
        }
        return gradient;
    });
    // The region and the scales only choose a size.
    d.giveZero(1);
    d.giveZero(2);
}

} // namespace

GradientRules windowRules() {
    return {{"Conv", convolutionRule},
            {"ConvTranspose", convolutionRule},
            {"AveragePool", averagePoolRule},
            {"MaxPool", maxPoolRule},
            {"Resize", resizeRule}};
}

} // namespace graft
