#include "model/passes/convert/formulas.h"

#include "model/passes/convert/fourier.h"
#include "model/passes/convert/precision.h"

namespace graft {
namespace {

using Value = Builder::Value;

/// Another reduction over the node's axes. With noop_with_empty_axes and none, it too reduces nothing.
Value reduceLike(NodeRewrite& rewrite, const std::string& opType, const Value& x, std::optional<bool> keepDims = {}) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const bool keeps = keepDims.value_or(node.attributeOr<int64_t>("keepdims", 1) != 0);
    if (b.opset() < 18)
        return b.reduce(opType, x, node.attributeOr<Sizes>("axes", {}), keeps);
    return b.op(opType, node.input(1).empty() ? std::vector{x} : std::vector{x, node.input(1)},
                {Attribute::of("keepdims", int64_t{keeps}),
                 Attribute::of("noop_with_empty_axes", node.attributeOr<int64_t>("noop_with_empty_axes", 0))});
}

/// The greatest element is taken out so that Exp cannot overflow, and is kept finite so that ∞ − ∞ cannot arise.
Value logSumExp(NodeRewrite& rewrite, const Value& x, DataType type) {
    Builder& b = rewrite.builder();
    const double limit = maxFloatOf(type);
    const Value greatest = reduceLike(rewrite, "ReduceMax", x, true);
    // Without bounds, the Clip of opset 7 limits to the range of float32.
    const Value top = b.opset() < 8 ? b.op("Clip", {greatest})
                                    : b.max(b.min(greatest, b.scalar(limit, type), type), b.scalar(-limit, type), type);
    const Value sum = reduceLike(rewrite, "ReduceSum", b.op("Exp", {b.sub(x, top)}), true);
    const Value result = b.add(b.op("Log", {sum}), top);
    return rewrite.node().attributeOr<int64_t>("keepdims", 1) != 0 ? result : reduceLike(rewrite, "ReduceSum", result);
}

Value compositeReduction(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Value& input = node.input(0);
    if (node.is("ReduceL1") || node.is("ReduceSumSquare"))
        return reduceLike(rewrite, "ReduceSum", node.is("ReduceL1") ? b.op("Abs", {input}) : b.mul(input, input));
    const DataType type = rewrite.typeOf(input).element;
    if (isInteger(type))
        throw SkipNode(Tr::tr("Sqrt, Log and Exp take no integers."));
    // The sum can overflow 16 bits where the result does not.
    const DataType wide = accumulatorFor(type);
    const Value x = b.cast(input, type, wide);
    Value result;
    if (node.is("ReduceL2"))
        result = b.op("Sqrt", {reduceLike(rewrite, "ReduceSum", b.mul(x, x))});
    else if (node.is("ReduceLogSum"))
        result = b.op("Log", {reduceLike(rewrite, "ReduceSum", x)});
    else
        result = logSumExp(rewrite, x, accumulatorFor(rewrite.elementTypeOf(input)));
    return b.cast(result, wide, type);
}

/// Times ones, since adding zeros would lose the sign of −0.
Value expandByProduct(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const DataType type = rewrite.elementTypeOf(node.input(0));
    if (b.opset() < 9 || !(isFloat(type) || (isInteger(type) && bitWidth(type) >= 8) || type == DataType::Bool))
        throw SkipNode(Tr::tr("Its expansion needs numeric inputs and opset 9."));
    const DataType wide = isInteger(type) && type != DataType::Int32 ? DataType::Int64 : type;
    return b.cast(b.op(type == DataType::Bool ? "And" : "Mul",
                       {b.cast(node.input(0), type, wide), b.filled(node.input(1), 1, wide)}),
                  wide, type);
}

Value triangle(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Value& x = node.input(0);
    const DataType type = rewrite.elementTypeOf(x);
    const auto positions = [&](int64_t back) {
        return b.op("Range", {b.integer(0), b.sizeAt(x, rewrite.rankOf(x) - back), b.integer(1)});
    };
    const Value diagonal = b.sub(positions(1), b.unsqueeze(positions(2), {1}));
    const Value k = node.input(1).empty() ? b.integer(0) : node.input(1);
    const Value isOutside = b.op(node.attributeOr<int64_t>("upper", 1) != 0 ? "Less" : "Greater", {diagonal, k});
    return type == DataType::Bool ? b.op("And", {x, b.op("Not", {isOutside})})
                                  : b.op("Where", {isOutside, b.scalar(0, type), x});
}

Value castLike(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder::Attributes attributes = node.attributes;
    attributes.push_back(Attribute::of("to", static_cast<int64_t>(rewrite.elementTypeOf(node.input(1)))));
    return rewrite.builder().op("Cast", {node.input(0)}, std::move(attributes));
}

/// ONNX's body divides by 0 if all elements are 0.
void expandDynamicQuantization(NodeRewrite& rewrite) {
    constexpr DataType real = DataType::Float32;
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Value& x = node.input(0);
    const Value zero = b.scalar(0, real);
    const Value top = b.scalar(UINT8_MAX, real);
    const Value least = b.min(b.reduce("ReduceMin", x, {}, false), zero, real);
    const Value range = b.sub(b.max(b.reduce("ReduceMax", x, {}, false), zero, real), least);
    const Value scale = b.op("Where", {b.op("Less", {zero, range}), b.div(range, top), b.scalar(1, real)});
    const Value level = b.op("Round", {b.op("Clip", {b.div(b.op("Neg", {least}), scale), zero, top})});
    const Value zeroPoint = b.cast(level, real, DataType::UInt8);
    const std::array results{b.op("QuantizeLinear", {x, scale, zeroPoint}), scale, zeroPoint};
    for (size_t slot = 0; slot < results.size(); ++slot) {
        if (!node.output(slot).empty())
            b.bind(results[slot], node.output(slot));
    }
}

template <Value (*Formula)(NodeRewrite&)>
void bindResultOf(NodeRewrite& rewrite) {
    rewrite.builder().bind(Formula(rewrite), rewrite.node().output(0));
}

} // namespace

bool expandByFormula(NodeRewrite& rewrite) {
    static const std::map<std::string_view, void (*)(NodeRewrite&)> formulas{
        {"Attention", expandAttention},
        {"CastLike", bindResultOf<castLike>},
        {"Celu", expandExponentialUnit},
        {"DFT", bindResultOf<lowerTransform>},
        {"DynamicQuantizeLinear", expandDynamicQuantization},
        {"Elu", expandExponentialUnit},
        {"Expand", bindResultOf<expandByProduct>},
        {"GroupNormalization", expandGroupNormalization},
        {"LayerNormalization", expandLayerNormalization},
        {"MeanVarianceNormalization", expandMeanVarianceNormalization},
        {"RMSNormalization", expandLayerNormalization},
        {"ReduceL1", bindResultOf<compositeReduction>},
        {"ReduceL2", bindResultOf<compositeReduction>},
        {"ReduceLogSum", bindResultOf<compositeReduction>},
        {"ReduceLogSumExp", bindResultOf<compositeReduction>},
        {"ReduceSumSquare", bindResultOf<compositeReduction>},
        {"STFT", bindResultOf<lowerTransform>},
        {"Selu", expandExponentialUnit},
        {"Softplus", expandSoftplus},
        {"Trilu", bindResultOf<triangle>},
    };
    const auto found = formulas.find(rewrite.node().opType);
    if (found != formulas.end())
        found->second(rewrite);
    return found != formulas.end();
}

DataType accumulatorFor(DataType type) {
    return bitWidth(type) == 16 ? DataType::Float32 : type;
}

double maxFloatOf(DataType type) {
    switch (type) {
    case DataType::Float16:
        return maxFloat16;
    case DataType::BFloat16:
        return 0x1.fep127;
    case DataType::Float64:
        return std::numeric_limits<double>::max();
    default:
        return std::numeric_limits<float>::max();
    }
}

} // namespace graft
