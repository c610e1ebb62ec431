#include "model/losses/class_arithmetic.h"

#include "model/base/error.h"

namespace graft {
namespace {

Builder::Value oneHot(Builder& b, const Builder::Value& x, const Shape& shape, int64_t axis,
                      const Builder::Value& label, DataType real) {
    if (shape[axis].isNumber()) {
        Sizes sizes(shape.size(), 1);
        sizes[axis] = shape[axis].number();
        return b.cast(b.op("Equal", {label, b.constant(Array::ofIntegers(sizes, axisRange(0, sizes[axis])))}),
                      DataType::Bool, real);
    }
    if (b.opset() < 9)
        throw Error(Tr::tr("At opset %1 this loss needs a fixed number of classes, but the model's is dynamic."),
                    b.opset());
    const Builder::Value sizes = b.op("Shape", {x});
    const Builder::Value depth = b.op("Gather", {sizes, b.integers({axis})});
    const Builder::Value indices = b.squeeze(label, axis);
    const Builder::Value mask =
        b.op("OneHot", {indices, depth, b.constant(Array::ofFloats({2}, {0, 1}))}, {Attribute::of("axis", axis)});
    return b.cast(mask, DataType::Float32, real);
}

/// A mask also covers the tokens in a cache, which come first.
Builder::Value maskOfNewTokens(Builder& b, const Builder::Value& mask, const Builder::Value& tokens) {
    if (b.opset() < 10)
        return mask;
    const Builder::Value start = b.sub(b.integers({0}), b.gather(b.op("Shape", {tokens}), b.integers({1})));
    return b.op("Slice", {mask, start, b.integers({INT64_MAX}), b.integers({1})});
}

} // namespace

Builder::Value logSoftmax(Builder& b, const Builder::Value& x, int64_t axis, DataType real) {
    // Before opset 13 LogSoftmax flattens its input, and in float64 ONNX Runtime rounds it to float32.
    if (b.opset() >= 13 && real == DataType::Float32)
        return b.op("LogSoftmax", {x}, {Attribute::of("axis", axis)});
    const Builder::Value shifted = b.sub(x, b.reduce("ReduceMax", x, {axis}, true));
    return b.sub(shifted, b.op("Log", {b.reduce("ReduceSum", b.op("Exp", {shifted}), {axis}, true)}));
}

// Written without Relu, its gradient is right at 0 too.
Builder::Value stableSoftplus(Builder& b, const Builder::Value& x, DataType real) {
    const Builder::Value size = b.op("Abs", {x});
    const Builder::Value linear = b.scaled(b.add(x, size), 0.5, real);
    const Builder::Value tail = b.op("Exp", {b.op("Neg", {size})});
    return b.add(linear, b.op("Log", {b.add(tail, b.scalar(1, real))}));
}

Builder::Value pickClass(Builder& b, const Builder::Value& x, const Shape& shape, int64_t axis,
                         const Builder::Value& label, DataType real) {
    if (b.opset() >= 11)
        return b.op("GatherElements", {x, label}, {Attribute::of("axis", axis)});
    return b.reduce("ReduceSum", b.mul(x, oneHot(b, x, shape, axis, label, real)), {axis}, true);
}

ClassLabels classLabelsOf(Builder& b, const Builder::Value& label, const Builder::Value& mask,
                          const ScoreOptions& options, DataType real) {
    Builder::Value isCounted = b.op("Not", {b.op("Equal", {label, b.integer(options.ignoreIndex)})});
    if (!mask.empty())
        isCounted =
            b.op("And", {isCounted, b.cast(maskOfNewTokens(b, mask, label), DataType::Undefined, DataType::Bool)});
    const Builder::Value classes = b.mul(label, b.cast(isCounted, DataType::Bool, DataType::Int64));
    const Builder::Value counted = b.cast(isCounted, DataType::Bool, real);
    if (!options.shift)
        return {classes, counted};
    // Moving the labels spares a copy of the logits. The last position has no next token, and does not count.
    const auto shifted = [&](const Builder::Value& x) {
        const Builder::Value first = b.slice(x, 1, 0, 1);
        return b.concat({b.slice(x, 1, 1, INT32_MAX), b.sub(first, first)}, 1);
    };
    return {shifted(classes), shifted(counted)};
}

bool shapesAgree(const Shape& a, const Shape& b) {
    return std::ranges::equal(
        a, b, [](const Dim& x, const Dim& y) { return !x.isNumber() || !y.isNumber() || x.number() == y.number(); });
}

} // namespace graft
