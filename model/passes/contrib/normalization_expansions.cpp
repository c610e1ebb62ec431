// The layer normalizations. They become ONNX's own operators where the opset has them, and formulas otherwise.

#include "model/passes/contrib/expansions.h"
#include "model/passes/contrib/quantized_values.h"
#include "model/passes/convert/formulas.h"

namespace graft {
namespace {

constexpr float fusedNormEpsilon = 1e-12F;

struct LayerNorm {
    Builder::Value scale;
    Builder::Value bias;
    float epsilon;
    /// Of the input, and of the scale and the result.
    DataType inputType;
    DataType type;
    /// The last ones. Negative only if the rank is not known, since the runtime ignores such axes on an empty input.
    Sizes axes;
};

Sizes trailingAxes(Lowering& l, int64_t axis) {
    const bool hasRank = axis >= 0 || l.rewrite.typeOf(l.input(0)).hasRank();
    const int64_t end = hasRank ? l.rewrite.rankOf(l.input(0)) : 0;
    const int64_t first = axis < 0 ? end + axis : axis;
    if (first >= end || first < (hasRank ? 0 : -INT8_MAX))
        l.refuseAttribute("axis");
    return axisRange(first, end);
}

Builder::Value layerNormOf(Lowering& l, const Builder::Value& x, const LayerNorm& norm) {
    Builder& b = l.b;
    const bool centers = l.node.opType.find("Simplified") == std::string::npos;
    if (b.opset() >= (centers ? 17 : 23) && norm.inputType == norm.type) {
        std::vector inputs{x, norm.scale};
        if (!norm.bias.empty())
            inputs.push_back(norm.bias);
        return b.op(centers ? "LayerNormalization" : "RMSNormalization", inputs,
                    {Attribute::of("axis", -std::ssize(norm.axes)), Attribute::of("epsilon", norm.epsilon)});
    }
    const DataType wide = accumulatorFor(norm.inputType);
    Builder::Value deviations = b.cast(x, norm.inputType, wide);
    if (centers)
        deviations = b.sub(deviations, b.reduce("ReduceMean", deviations, norm.axes, true));
    const Builder::Value variance = b.reduce("ReduceMean", b.mul(deviations, deviations), norm.axes, true);
    const Builder::Value normal = b.div(deviations, b.op("Sqrt", {b.add(variance, b.scalar(norm.epsilon, wide))}));
    const Builder::Value scaled = b.mul(b.cast(normal, wide, norm.type), norm.scale);
    return norm.bias.empty() ? scaled : b.add(scaled, norm.bias);
}

} // namespace

void lowerLayerNormalization(Lowering& l) {
    constexpr float usualEpsilon = 1e-5F;
    if (l.node.is("LayerNormalization") && l.node.outputs.size() > 1) {
        expandLayerNormalization(l.rewrite);
        return;
    }
    l.finish({layerNormOf(l, l.input(0),
                          {l.input(1), l.input(2), l.node.attributeOr("epsilon", usualEpsilon), l.floatType(),
                           l.rewrite.elementTypeOf(l.input(1)), trailingAxes(l, l.integer("axis", -1))})});
}

void lowerSkipLayerNormalization(Lowering& l) {
    l.refuseOutputs({1, 2});
    const bool hasShift = l.node.opType == "SkipLayerNormalization";
    const DataType type = l.floatType();
    const Builder::Value sum = l.plusInput(l.b.add(l.input(0), l.input(1)), hasShift ? 4 : 3);
    const LayerNorm norm{l.input(2), hasShift ? l.input(3) : "", l.node.attributeOr("epsilon", fusedNormEpsilon), type,
                         type,       trailingAxes(l, -1)};
    l.finish({layerNormOf(l, sum, norm), {}, {}, sum});
}

void lowerEmbedLayerNormalization(Lowering& l) {
    enum Slot : uint8_t { Ids, Segments, WordTable, PositionTable, SegmentTable, Scale, Bias, Mask, Positions };
    // The quantized form has a scale for each of its five weights after the mask, and then their zero points.
    constexpr size_t toScale = 6;
    constexpr size_t toZeroPoint = 11;
    Builder& b = l.b;
    const bool isQuantized = l.node.opType == "QEmbedLayerNormalization";
    const auto weight = [&](size_t slot) {
        if (!l.has(slot))
            l.refuseInput(slot);
        return isQuantized ? realValueOf(l, quantizedInput(l, slot, slot + toScale, slot + toZeroPoint))
                           : l.input(slot);
    };
    const DataType type = l.floatType();
    const Builder::Value positions =
        !isQuantized && l.has(Positions) ? l.input(Positions) : l.countTo(b.sizeAt(l.input(Ids), 1));
    const Builder::Value words = b.gather(weight(WordTable), l.input(Ids));
    Builder::Value sum = b.add(words, b.gather(weight(PositionTable), positions));
    if (l.has(Segments))
        sum = b.add(sum, b.gather(weight(SegmentTable), l.input(Segments)));
    const Builder::Value result = layerNormOf(
        l, sum, {weight(Scale), weight(Bias), l.node.attributeOr("epsilon", fusedNormEpsilon), type, type, {2}});
    Builder::Value lengths;
    if (!l.node.output(1).empty() && l.has(Mask)) {
        const Builder::Value isToken = b.op("Equal", {l.input(Mask), b.scalar(1, DataType::Int32)});
        lengths = b.reduce("ReduceSum", b.cast(isToken, DataType::Bool, DataType::Int32), {1}, false);
    } else if (!l.node.output(1).empty()) {
        lengths = b.filled(b.slice(b.op("Shape", {l.input(Ids)}), 0, 0, 1), 0, DataType::Int32);
    }
    l.finish({result, lengths, sum});
}

} // namespace graft
