// The straight-through estimator: rounding counts as the identity, and saturation as flat. In between the two nodes of
// a pair, the gradient is a float although the value is an integer.

#include "model/gradients/backward.h"
#include "model/graph/array_edit.h"

namespace graft {
namespace {

/// The scale or the zero point as floats that broadcast to the node's first input.
Backward::Value quantizationParameter(Backward& d, size_t slot, DataType type) {
    Builder& b = d.b;
    Backward::Value parameter = b.cast(d.x(slot), d.typeOf(d.x(slot)), type);
    const Shape& dims = d.dimsOf(d.x(slot));
    if (const auto block = d.node().attributeOr<int64_t>("block_size", 0); block > 0) {
        const Backward::Value positions = d.countUpTo(b.sizeAt(d.x(), d.axis(1)));
        return b.gather(parameter, b.div(positions, d.integer(block)), d.axis(1));
    }
    if (dims.empty())
        return parameter;
    if (dims.front().number() == 1)
        return d.reshaped(parameter, d.integers({}));
    return b.unsqueeze(parameter, axisRange(1, d.rankOf(d.x()) - d.axis(1)));
}

void dequantizeRule(Backward& d) {
    d.give(0, [&] {
        return d.b.mul(d.b.cast(d.g(), d.type(), DataType::Float32), quantizationParameter(d, 1, DataType::Float32));
    });
}

void quantizeRule(Backward& d) {
    d.give(0, [&] {
        constexpr DataType real = DataType::Float32;
        Builder& b = d.b;
        const Backward::Value scale = quantizationParameter(d, 1, real);
        Backward::Value level = b.op("Round", {b.div(b.cast(d.x(), d.typeOf(d.x()), real), scale)});
        if (!d.x(2).empty())
            level = b.add(level, quantizationParameter(d, 2, real));
        const auto [low, high] = rangeOf(d.type());
        const Backward::Value isInRange = b.op("And", {b.op("GreaterOrEqual", {level, d.numberOf(low, real)}),
                                                       b.op("LessOrEqual", {level, d.numberOf(high, real)})});
        return b.cast(b.op("Where", {isInRange, b.div(d.g(), scale), d.numberOf(0, real)}), real, d.typeOf(d.x()));
    });
}

} // namespace

GradientRules quantizationRules() {
    return {{"QuantizeLinear", quantizeRule}, {"DequantizeLinear", dequantizeRule}};
}

} // namespace graft
