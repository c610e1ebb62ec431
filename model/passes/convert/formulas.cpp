// Operators that ONNX defines by no body, or by one that is less exact or harder to convert than these.

#include "model/passes/convert/expansion.h"
#include "model/passes/convert/fourier.h"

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

Value compositeReduction(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const Value& x = node.input(0);
    if (node.is("ReduceL1") || node.is("ReduceSumSquare"))
        return reduceLike(rewrite, "ReduceSum", node.is("ReduceL1") ? b.op("Abs", {x}) : b.mul(x, x));
    if (isInteger(rewrite.typeOf(x).element))
        throw LeaveAlone(Tr::tr("Sqrt, Log and Exp take no integers."));
    if (node.is("ReduceL2") || node.is("ReduceLogSum"))
        return node.is("ReduceL2") ? b.op("Sqrt", {reduceLike(rewrite, "ReduceSum", b.mul(x, x))})
                                   : b.op("Log", {reduceLike(rewrite, "ReduceSum", x)});
    // The greatest element is taken out so that Exp cannot overflow, and is kept finite so that ∞ − ∞ cannot arise.
    const DataType type = rewrite.elementTypeOf(x);
    const double limit = type == DataType::Float16 ? 65504 : 3e38;
    const Value greatest = reduceLike(rewrite, "ReduceMax", x, true);
    const Value top =
        b.opset() < 8 ? greatest : b.max(b.min(greatest, b.scalar(limit, type), type), b.scalar(-limit, type), type);
    const Value sum = reduceLike(rewrite, "ReduceSum", b.op("Exp", {b.sub(x, top)}), true);
    const Value result = b.add(b.op("Log", {sum}), top);
    return node.attributeOr<int64_t>("keepdims", 1) != 0 ? result : reduceLike(rewrite, "ReduceSum", result);
}

/// Times ones, since adding zeros would lose the sign of −0.
Value expandByProduct(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const DataType type = rewrite.elementTypeOf(node.input(0));
    if (b.opset() < 9 || !(isFloat(type) || (isInteger(type) && bitWidth(type) >= 8) || type == DataType::Bool))
        throw LeaveAlone(Tr::tr("That takes numbers, and ConstantOfShape of opset 9."));
    const DataType wide = isInteger(type) && type != DataType::Int32 ? DataType::Int64 : type;
    return b.cast(b.op(type == DataType::Bool ? "And" : "Mul",
                       {b.cast(node.input(0), type, wide), b.filled(node.input(1), 1, wide)}),
                  wide, type);
}

/// The statistics are taken in float32 at least, as stash_type says.
Value layerNormalization(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const DataType type = rewrite.elementTypeOf(node.input(0));
    const DataType wide = type == DataType::Float64 ? type : DataType::Float32;
    const int64_t axis = node.attributeOr<int64_t>("axis", -1);
    const Sizes axes = axis < 0 ? axisRange(axis, 0) : axisRange(axis, rewrite.rankOf(node.input(0)));
    Value x = b.cast(node.input(0), type, wide);
    if (node.is("LayerNormalization"))
        x = b.sub(x, b.reduce("ReduceMean", x, axes, true));
    const Value variance = b.reduce("ReduceMean", b.mul(x, x), axes, true);
    const Value normal = b.div(x, b.op("Sqrt", {b.add(variance, b.scalar(node.attributeOr("epsilon", 1e-5F), wide))}));
    const Value scaled = b.mul(b.cast(normal, wide, rewrite.elementTypeOf(node.input(1))), node.input(1));
    return node.input(2).empty() ? scaled : b.add(scaled, node.input(2));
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

} // namespace

bool expandByFormula(NodeRewrite& rewrite) {
    const Node& node = rewrite.node();
    Builder& b = rewrite.builder();
    const bool hasTypes = rewrite.typeOf(node.input(0)).element != DataType::Undefined;
    Value result;
    if (node.is("ReduceL1") || node.is("ReduceL2") || node.is("ReduceSumSquare") || node.is("ReduceLogSum") ||
        node.is("ReduceLogSumExp"))
        result = compositeReduction(rewrite);
    else if (node.is("Expand"))
        result = expandByProduct(rewrite);
    else if (node.is("Trilu"))
        result = triangle(rewrite);
    else if (node.is("DFT") || node.is("STFT"))
        result = lowerTransform(rewrite);
    else if (node.is("CastLike"))
        result = b.op("Cast", {node.input(0)},
                      {Attribute::of("to", static_cast<int64_t>(rewrite.elementTypeOf(node.input(1))))});
    else if ((node.is("LayerNormalization") || node.is("RMSNormalization")) && node.output(1).empty() &&
             node.output(2).empty() && hasTypes)
        result = layerNormalization(rewrite);
    else
        return false;
    b.bind(result, node.output(0));
    return true;
}

} // namespace graft
