// An operator on quantized values becomes the float operator, between DequantizeLinear and QuantizeLinear.

#include "model/graph/stored_values.h"
#include "model/passes/contrib/expansions.h"
#include "model/passes/contrib/quantized_values.h"

namespace graft {
namespace {

using Value = Builder::Value;

/// The input whose scale and zero point are the next two.
Value realInput(Lowering& l, size_t slot, int64_t axis = -1) {
    return realValueOf(l, quantizedInput(l, slot, slot + 1, slot + 2, axis));
}

/// The zero point is the input after the scale. Without one, the result has the type of the first input.
void finishQuantized(Lowering& l, const Value& real, size_t scaleSlot) {
    if (!l.has(scaleSlot))
        l.refuseInput(scaleSlot);
    const Value zeroPoint =
        l.has(scaleSlot + 1) ? l.input(scaleSlot + 1) : l.b.scalar(0, l.rewrite.elementTypeOf(l.input(0)));
    l.finish({l.b.op("QuantizeLinear", {real, l.input(scaleSlot), zeroPoint})});
}

/// The scale of a bias is the product of those of the two factors, which are the inputs 1 and 4.
Value realBias(Lowering& l, size_t slot) {
    const TensorPtr dataScale = l.stored(l.input(1));
    const TensorPtr bias = l.stored(l.input(slot));
    if (l.weightForm == WeightForm::Float && dataScale && dataScale->count() == 1 && bias && bias->count() > 1) {
        if (const std::optional<Array> partly = storedRealNumbers(l, {l.input(slot), l.input(4)})) {
            const double factor = readWholeArray(*dataScale).numberAt(0);
            std::vector<double> numbers = partly->numbers();
            for (double& number : numbers)
                number *= factor;
            return floatWeight(l, l.input(slot), Array::ofNumbers(partly->type, partly->dims, numbers));
        }
    }
    const Value levels = l.b.cast(l.input(slot), DataType::Int32, l.floatType());
    return l.b.mul(levels, l.b.mul(l.input(1), l.input(4)));
}

/// Applies an operator that takes the channels first to the first input, which may have them last.
Value withChannelsFirst(Lowering& l, size_t slotWithRank, const std::function<Value(const Value&)>& apply) {
    const Value x = realInput(l, 0);
    if (l.integer("channels_last") == 0)
        return apply(x);
    Sizes there = axisRange(0, l.rewrite.rankOf(l.input(slotWithRank)));
    Sizes back = there;
    if (there.size() < 3)
        l.refuseInput(slotWithRank);
    std::rotate(there.begin() + 1, there.end() - 1, there.end());
    std::rotate(back.begin() + 1, back.begin() + 2, back.end());
    return l.b.transpose(apply(l.b.transpose(x, there)), back);
}

std::string floatOperatorOf(const Node& node) {
    return node.opType.substr(std::string_view("QLinear").size());
}

} // namespace

void lowerLinearQuantization(Lowering& l) {
    const bool quantizes = l.node.opType == "QuantizeLinear";
    DataType levels = DataType::UInt8;
    if (l.has(2) || !quantizes)
        levels = l.rewrite.elementTypeOf(l.input(l.has(2) ? 2 : 0));
    int64_t needed = fixedSizes(l.rewrite.typeOf(l.input(1))) == Sizes() ? 10 : 13;
    if (l.floatType() != DataType::Float32)
        needed = 19;
    if (bitWidth(levels) == 4 || bitWidth(levels) == 16)
        needed = 21;
    if (l.b.opset() < needed)
        throw SkipNode(formatMessage(Tr::tr("Its standard form needs opset %1 or later."), needed));
    l.finish({l.b.op(l.node.opType, l.node.inputs, l.b.opset() >= 13 ? l.node.attributes : Builder::Attributes())});
}

void lowerDynamicQuantizeMatMul(Lowering& l) {
    Value product;
    if (l.weightForm == WeightForm::Float) {
        product = l.b.op("MatMul", {l.input(0), realInput(l, 1)});
    } else {
        const std::vector<Value> data = l.b.multiOp("DynamicQuantizeLinear", 3, {l.input(0)});
        product = integerProduct(l, {data[0], data[1], data[2]}, quantizedInput(l, 1, 2, 3));
    }
    l.finish({l.plusInput(product, 4)});
}

void lowerMatMulIntegerToFloat(Lowering& l) {
    l.finish({l.plusInput(integerProduct(l, quantizedInput(l, 0, 2, 4), quantizedInput(l, 1, 3, 5)), 6)});
}

void lowerQGemm(Lowering& l) {
    std::vector inputs{realInput(l, 0), realInput(l, 3, l.integer("transB") != 0 ? 0 : 1)};
    if (l.has(6) || l.b.opset() < 11)
        inputs.push_back(l.has(6) ? realBias(l, 6) : l.b.scalar(0, l.floatType()));
    Builder::Attributes attributes = l.node.attributes;
    // The bias is added to the integer sums, and so is scaled with them.
    attributes.push_back(Attribute::of("beta", l.node.attributeOr("alpha", 1.0F)));
    const Value result = l.b.op("Gemm", inputs, attributes);
    if (l.has(7))
        finishQuantized(l, result, 7);
    else
        l.finish({result});
}

void lowerQLinearConv(Lowering& l) {
    const auto convolve = [&](const Value& x) {
        std::vector inputs{x, realInput(l, 3, 0)};
        if (l.has(8))
            inputs.push_back(realBias(l, 8));
        return l.b.op("Conv", inputs,
                      l.attributes({"auto_pad", "dilations", "group", "kernel_shape", "pads", "strides"}));
    };
    finishQuantized(l, withChannelsFirst(l, 3, convolve), 6);
}

void lowerQLinearBinary(Lowering& l) {
    finishQuantized(l, l.b.op(floatOperatorOf(l.node), {realInput(l, 0, -2), realInput(l, 3)}), 6);
}

void lowerQLinearActivation(Lowering& l) {
    finishQuantized(l, l.b.op(floatOperatorOf(l.node), {realInput(l, 0)}, l.node.attributes), 3);
}

void lowerQLinearSoftmax(Lowering& l) {
    Builder& b = l.b;
    const int64_t axis = l.integer("axis", -1);
    // Before opset 13, Softmax takes all the axes from this one on together.
    const bool flattens = l.positive("opset") < 13;
    const Value x = realInput(l, 0);
    if (axis == -1 || flattens == (b.opset() < 13)) {
        finishQuantized(l, b.op("Softmax", {x}, {Attribute::of("axis", axis)}), 3);
        return;
    }
    if (!flattens)
        l.refuseAttribute("opset");
    finishQuantized(l, b.op("Reshape", {b.op("Softmax", {b.flatten(x, axis)}), b.op("Shape", {x})}), 3);
}

void lowerQLinearPool(Lowering& l) {
    const auto pool = [&](const Value& x) {
        return l.b.op(floatOperatorOf(l.node), {x},
                      l.attributes({"auto_pad", "ceil_mode", "count_include_pad", "kernel_shape", "pads", "strides"}));
    };
    finishQuantized(l, withChannelsFirst(l, 0, pool), 3);
}

void lowerQLinearConcat(Lowering& l) {
    std::vector<Value> parts;
    for (size_t slot = 2; slot < l.node.inputs.size(); slot += 3)
        parts.push_back(realInput(l, slot));
    finishQuantized(l, l.b.concat(parts, l.integer("axis")), 0);
}

void lowerQLinearWhere(Lowering& l) {
    finishQuantized(l, l.b.op("Where", {l.input(0), realInput(l, 1), realInput(l, 4)}), 7);
}

} // namespace graft
