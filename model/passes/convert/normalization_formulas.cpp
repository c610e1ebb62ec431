// The variance is that of the centered values. ONNX's bodies take mean(x²) − mean(x)², of which an offset leaves only
// rounding. Statistics are taken in float32 at least.

#include "model/passes/convert/formulas.h"

namespace graft {
namespace {

struct Moments {
    /// Empty if the values are not centered.
    Builder::Value mean;
    Builder::Value deviations;
    Builder::Value variance;
};

Moments momentsAboutZero(Builder& b, const Builder::Value& x, const Sizes& axes) {
    return {{}, x, b.reduce("ReduceMean", b.mul(x, x), axes, true)};
}

Moments centralMoments(Builder& b, const Builder::Value& x, const Sizes& axes) {
    const Builder::Value mean = b.reduce("ReduceMean", x, axes, true);
    Moments moments = momentsAboutZero(b, b.sub(x, mean), axes);
    moments.mean = mean;
    return moments;
}

Builder::Value standardDeviationOf(NodeRewrite& rewrite, const Moments& moments, DataType type) {
    Builder& b = rewrite.builder();
    return b.op("Sqrt", {b.add(moments.variance, b.scalar(rewrite.node().attributeOr("epsilon", 1e-5F), type))});
}

/// The sizes [N, groups, the rest], in which nothing is left to work out if N is 0.
Builder::Value groupedShapeOf(NodeRewrite& rewrite, int64_t groups) {
    Builder& b = rewrite.builder();
    const Builder::Value& x = rewrite.node().input(0);
    const Shape& dims = rewrite.typeOf(x).dims();
    const Builder::Value shape = b.op("Shape", {x});
    Builder::Value rest = b.div(b.slice(shape, 0, 1, 2), b.integers({groups}));
    for (int64_t axis = 2; axis < std::ssize(dims); ++axis)
        rest = b.mul(rest, b.slice(shape, 0, axis, axis + 1));
    return b.concat({b.slice(shape, 0, 0, 1), b.integers({groups}), rest}, 0);
}

} // namespace

void expandLayerNormalization(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const DataType type = rewrite.elementTypeOf(node.input(0));
    const DataType wide = accumulatorFor(type);
    const int64_t axis = node.attributeOr<int64_t>("axis", -1);
    // ONNX Runtime ignores a negative axis on an empty input, so that is the last resort.
    const bool hasRank = axis >= 0 || rewrite.typeOf(node.input(0)).hasRank();
    const int64_t end = hasRank ? rewrite.rankOf(node.input(0)) : 0;
    const Sizes axes = axisRange(axis < 0 ? end + axis : axis, end);
    const Builder::Value x = b.cast(node.input(0), type, wide);
    const Moments moments = node.is("LayerNormalization") ? centralMoments(b, x, axes) : momentsAboutZero(b, x, axes);
    const Builder::Value deviation = standardDeviationOf(rewrite, moments, wide);
    const Builder::Value normal = b.div(moments.deviations, deviation);
    const Builder::Value scaled = b.mul(b.cast(normal, wide, rewrite.elementTypeOf(node.input(1))), node.input(1));
    b.bind(node.input(2).empty() ? scaled : b.add(scaled, node.input(2)), node.output(0));
    const auto stashed = static_cast<DataType>(node.attributeOr<int64_t>("stash_type", 1));
    if (!node.output(1).empty())
        b.bind(b.cast(moments.mean, wide, stashed), node.output(1));
    if (!node.output(2).empty())
        b.bind(b.cast(b.div(b.scalar(1, wide), deviation), wide, stashed), node.output(2));
}

void expandGroupNormalization(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Builder::Value& x = node.input(0);
    const int64_t rank = rewrite.rankOf(x);
    const DataType type = rewrite.elementTypeOf(x);
    const DataType wide = accumulatorFor(type);
    const Builder::Value groupedShape = groupedShapeOf(rewrite, node.attributeOr<int64_t>("num_groups", 1));
    const Moments moments = centralMoments(b, b.op("Reshape", {b.cast(x, type, wide), groupedShape}), {2});
    const Builder::Value normal =
        b.cast(b.div(moments.deviations, standardDeviationOf(rewrite, moments, wide)), wide, type);
    const auto scaledAndShifted = [&](const Builder::Value& value, int64_t valueRank) {
        const Sizes laterAxes = axisRange(1, valueRank - 1);
        const Builder::Value scaled = b.mul(value, b.unsqueeze(node.input(1), laterAxes));
        return b.add(scaled, b.unsqueeze(node.input(2), laterAxes));
    };
    const auto restored = [&](const Builder::Value& value) {
        return b.op("Reshape", {value, b.op("Shape", {x})}, {Attribute::of("allowzero", int64_t{1})});
    };
    // Before opset 21 the scale and the bias have a number for each group, and then one for each channel.
    b.bind(b.opset() < 21 ? restored(scaledAndShifted(normal, 3)) : scaledAndShifted(restored(normal), rank),
           node.output(0));
}

void expandMeanVarianceNormalization(NodeRewrite& rewrite) {
    constexpr double epsilon = 1e-9;
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const DataType type = rewrite.elementTypeOf(node.input(0));
    const DataType wide = accumulatorFor(type);
    const Moments moments =
        centralMoments(b, b.cast(node.input(0), type, wide), node.attributeOr<Sizes>("axes", {0, 2, 3}));
    const Builder::Value deviation = b.add(b.op("Sqrt", {moments.variance}), b.scalar(epsilon, wide));
    b.bind(b.cast(b.div(moments.deviations, deviation), wide, type), node.output(0));
}

} // namespace graft
