#include "model/runtime/engine/contrib_shapes.h"

#include "model/base/error.h"
#include "model/runtime/engine/attention_shapes.h"
#include "model/runtime/engine/window_shapes.h"

#include <algorithm>
#include <sstream>

namespace graft::engine {
namespace {

using ContribRule = OutputShapes (*)(const NodeFacts&);

Expression& lastSize(Expressions& shape) {
    return shape[axisIndex(-1, shape.size())];
}

Expressions withLastSize(Expressions shape, const Expression& size) {
    lastSize(shape) = size;
    return shape;
}

void requireFeatures(Expressions input, const Expression& expected) {
    if (const Expression& features = lastSize(input);
        features.isNumber() && expected.isNumber() && features != expected)
        throw Error(Tr::tr("The input has %1 features, but the weights are made for %2."), features.number(),
                    expected.number());
}

OutputShapes likeFirstInput(const NodeFacts& facts) {
    OutputShapes shapes(facts.outputs.size(), facts.shapeOf(0));
    return shapes;
}

OutputShapes layerNormalization(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    Expressions statistic = input;
    const size_t axis = axisIndex(facts.integerAttribute("axis", -1), input.size());
    std::fill(statistic.begin() + static_cast<ptrdiff_t>(axis), statistic.end(), 1);
    if (facts.inputs[1]->type.tensor_type().shape().dim_size() == 1 && axis + 1 == input.size() &&
        facts.shapeOf(1)[0] != 1)
        requireFeatures(input, facts.shapeOf(1)[0]);
    return {input, statistic, statistic};
}

OutputShapes skipNormalization(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    if (facts.inputs[2]->type.tensor_type().shape().dim_size() == 1)
        requireFeatures(input, facts.shapeOf(2)[0]);
    return {input, withLastSize(input, 1), withLastSize(input, 1), input};
}

OutputShapes embedding(const NodeFacts& facts) {
    const Expressions ids = facts.shapeOf(0);
    const Expressions output{ids.at(0), ids.at(1), facts.shapeOf(2).at(1)};
    return {output, {ids.at(0)}, output};
}

OutputShapes plainProduct(const NodeFacts& facts) {
    const Expressions a = facts.shapeOf(0);
    const Expressions b = facts.shapeOf(1);
    requireFeatures(a, b.at(b.size() == 1 ? 0 : b.size() - 2));
    return {productShape(facts.symbols, a, b)};
}

OutputShapes fusedProduct(const NodeFacts& facts) {
    const auto factor = [&](size_t input, const std::string& letter) {
        Expressions shape = facts.shapeOf(input);
        if (shape.size() < 2)
            return shape;
        if (facts.integerAttribute("transBatch" + letter, 0) != 0)
            std::rotate(shape.begin(), shape.begin() + 1, shape.end() - 1);
        if (facts.integerAttribute("trans" + letter, 0) != 0)
            std::swap(shape[shape.size() - 2], shape.back());
        return shape;
    };
    const Expressions a = factor(0, "A");
    const Expressions b = factor(facts.node.op_type() == "QGemm" ? 3 : 1, "B");
    requireFeatures(a, b.at(b.size() == 1 ? 0 : b.size() - 2));
    return {productShape(facts.symbols, a, b)};
}

OutputShapes packedProduct(const NodeFacts& facts) {
    if (!facts.getAttribute("K") || !facts.getAttribute("N"))
        throw Undecidable();
    const bool isTransposed = facts.integerAttribute("transB", 1) != 0;
    requireFeatures(facts.shapeOf(0), facts.integerAttribute(isTransposed ? "K" : "N", 0));
    return {withLastSize(facts.shapeOf(0), facts.integerAttribute(isTransposed ? "N" : "K", 0))};
}

OutputShapes packedGather(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    // Only bytes hold several elements each: a 4-bit tensor's shape counts elements already.
    if (const int64_t bits = facts.integerAttribute("bits", 4);
        bits > 0 && facts.inputs[0]->type.tensor_type().elem_type() == onnx::TensorProto::UINT8)
        lastSize(shape) = lastSize(shape) * (8 / bits);
    const Expressions indices = facts.shapeOf(1);
    const auto axis = static_cast<ptrdiff_t>(axisIndex(facts.integerAttribute("gather_axis", 0), shape.size()));
    shape.insert(shape.erase(shape.begin() + axis), indices.begin(), indices.end());
    return {shape};
}

OutputShapes recurrence(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    // Unlike LSTM's, its weights have the gates on their last axis.
    const Expressions recurrent = facts.shapeOf(2);
    const Expressions state{recurrent.at(0), input.at(1), recurrent.at(1)};
    return {{input.at(0), state[0], state[1], state[2]}, state, state};
}

bool hasChannelsLast(const NodeFacts& facts) {
    return facts.node.op_type().starts_with("Nhwc") || facts.integerAttribute("channels_last", 0) != 0;
}

Expressions withChannelsSecond(Expressions shape, bool areLast) {
    if (areLast && shape.size() > 2)
        std::rotate(shape.begin() + 1, shape.end() - 1, shape.end());
    return shape;
}

Expressions imageShape(const NodeFacts& facts) {
    return withChannelsSecond(facts.shapeOf(0), hasChannelsLast(facts));
}

/// Takes a shape with the channels second.
OutputShapes inLayoutOfNode(const NodeFacts& facts, Expressions shape) {
    if (hasChannelsLast(facts) && shape.size() > 2)
        std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
    return {shape};
}

OutputShapes convolution(const NodeFacts& facts) {
    const std::string& opType = facts.node.op_type();
    const Expressions weights =
        withChannelsSecond(facts.shapeOf(opType == "QLinearConv" ? 3 : 1), opType == "NhwcConv");
    return inLayoutOfNode(facts, convolvedShape(facts, imageShape(facts), weights));
}

OutputShapes pooling(const NodeFacts& facts) {
    return inLayoutOfNode(facts, pooledShape(facts, imageShape(facts)));
}

OutputShapes globalPooling(const NodeFacts& facts) {
    Expressions shape = imageShape(facts);
    for (size_t axis = 2; axis < shape.size(); ++axis)
        shape[axis] = 1;
    return inLayoutOfNode(facts, shape);
}

OutputShapes blockedChannels(const NodeFacts& facts) {
    // The channels are padded to whole blocks, whose size depends on the processor, but divides this.
    constexpr int64_t largestBlock = 16;
    Expressions shape = imageShape(facts);
    if (!shape.at(1).dividedExactly(largestBlock))
        shape[1] = facts.symbols.unknownSize();
    return {shape};
}

OutputShapes unblockedChannels(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    shape.at(1) = facts.integerAttribute("channels", 0);
    return inLayoutOfNode(facts, shape);
}

OutputShapes upsampling(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    const Expressions scales = facts.listArgument("scales", noInput);
    for (size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = shape[axis] * scales.at(axis);
    return {shape};
}

OutputShapes causalConvolution(const NodeFacts& facts) {
    if (facts.integerAttribute("input_channels", 0) != 0)
        throw Undecidable();
    OutputShapes shapes{facts.shapeOf(0)};
    if (facts.isGiven(3))
        shapes.push_back(facts.shapeOf(3));
    return shapes;
}

OutputShapes quantizedMean(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    const Sizes axes = toNumbers(facts.listArgument("axes", noInput));
    Expressions shape;
    for (size_t axis = 0; axis < input.size(); ++axis) {
        const auto isThis = [&](int64_t reduced) { return axisIndex(reduced, input.size()) == axis; };
        if (!axes.empty() && std::ranges::none_of(axes, isThis))
            shape.push_back(input[axis]);
        else if (facts.integerAttribute("keepdims", 1) != 0)
            shape.emplace_back(1);
    }
    return {shape};
}

OutputShapes quantizedConcat(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(2);
    const size_t axis = axisIndex(facts.integerAttribute("axis", 0), shape.size());
    for (size_t input = 5; input < facts.inputs.size(); input += 3)
        shape[axis] = shape[axis] + facts.shapeOf(input).at(axis);
    return {shape};
}

OutputShapes broadcastOf(const NodeFacts& facts, std::initializer_list<size_t> inputs) {
    Expressions shape;
    for (const size_t input : inputs)
        shape = broadcastShapes(facts.symbols, shape, facts.shapeOf(input));
    return {shape};
}

OutputShapes halvedFeatures(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    lastSize(shape) = facts.symbols.floorDivide(lastSize(shape), 2);
    return {shape};
}

OutputShapes positionBias(const NodeFacts& facts) {
    return {{1, facts.shapeOf(0).at(1), facts.elementsOf(1).at(0), facts.elementsOf(2).at(0)}};
}

OutputShapes gatedPositionBias(const NodeFacts& facts) {
    const Expressions tokens = facts.shapeOf(facts.isGiven(6) ? 6 : 0);
    return {{tokens.at(0), facts.integerAttribute("num_heads", 0), tokens.at(1), tokens.at(1)}};
}

OutputShapes removedPadding(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    return {{facts.symbols.unknownSize(), input.at(2)}, {input[0], input[1]}, {input[0] + 1}, {1}};
}

OutputShapes restoredPadding(const NodeFacts& facts) {
    const Expressions offsets = facts.shapeOf(1);
    return {{offsets.at(0), offsets.at(1), facts.shapeOf(0).at(1)}};
}

OutputShapes tokens(const NodeFacts& facts) {
    Expressions shape = facts.shapeOf(0);
    shape.push_back(facts.symbols.unknownSize());
    return {shape};
}

OutputShapes gridSamples(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    const Expressions grid = facts.shapeOf(1);
    return {{input.at(0), input.at(1), grid.at(1), grid.at(2)}};
}

/// By name alone, since no two of the runtime's domains use one name for operators with different shapes.
const std::unordered_map<std::string, ContribRule>& contribRules() {
    using F = const NodeFacts&;
    static const auto rules = [] {
        const std::initializer_list<std::pair<const char*, ContribRule>> groups{
            {"BiasAdd BiasGelu BiasSoftmax DequantizeLinear FastGelu Gelu GroupNorm LongformerAttention MoE "
             "QLinearLeakyRelu QLinearSigmoid QLinearSoftmax QMoE QOrderedAttention QOrderedGelu "
             "QOrderedLayerNormalization QuantizeLinear QuickGelu RotaryEmbedding SkipGroupNorm Trilu",
             likeFirstInput},
            {"LayerNormalization SimplifiedLayerNormalization", layerNormalization},
            {"SkipLayerNormalization SkipSimplifiedLayerNormalization", skipNormalization},
            {"EmbedLayerNormalization QEmbedLayerNormalization", embedding},
            {"Attention PackedAttention QAttention", projectingAttentionShapes},
            {"DecoderMaskedMultiHeadAttention MultiHeadAttention", multiHeadAttentionShapes},
            {"PackedMultiHeadAttention", packedMultiHeadAttentionShapes},
            {"GroupQueryAttention", groupQueryAttentionShapes},
            {"PagedAttention SparseAttention", inPlaceAttentionShapes},
            {"LinearAttention", linearAttentionShapes},
            {"GemmaRotaryEmbedding", [](F facts) { return OutputShapes{facts.shapeOf(1), facts.shapeOf(3)}; }},
            {"RelativePositionBias", positionBias},
            {"GatedRelativePositionBias", gatedPositionBias},
            {"RemovePadding", removedPadding},
            {"RestorePadding", restoredPadding},
            {"DynamicQuantizeMatMul GemmFastGelu MatMulIntegerToFloat", plainProduct},
            {"FusedGemm FusedMatMul QGemm TransposeMatMul", fusedProduct},
            {"MatMulBnb4 MatMulNBits", packedProduct},
            {"QOrderedMatMul",
             [](F facts) { return OutputShapes{productShape(facts.symbols, facts.shapeOf(0), facts.shapeOf(2))}; }},
            {"GatherBlockQuantized", packedGather},
            {"DynamicQuantizeLSTM", recurrence},
            {"Conv FusedConv NhwcConv NhwcFusedConv QLinearConv", convolution},
            {"CausalConvWithState", causalConvolution},
            {"AveragePool MaxPool NhwcMaxPool QLinearAveragePool", pooling},
            {"GlobalAveragePool GlobalMaxPool QLinearGlobalAveragePool", globalPooling},
            {"ReorderInput", blockedChannels},
            {"ReorderOutput", unblockedChannels},
            {"Upsample", upsampling},
            {"QLinearReduceMean", quantizedMean},
            {"QLinearConcat", quantizedConcat},
            {"QLinearAdd QLinearMul", [](F facts) { return broadcastOf(facts, {0, 3}); }},
            {"QLinearWhere", [](F facts) { return broadcastOf(facts, {0, 1, 4}); }},
            {"BiasSplitGelu", halvedFeatures},
            {"Tokenizer", tokens},
            {"GridSample", gridSamples},
            {"Pad Range", [](F facts) { return OutputShapes{shapeByStandardRule(facts.node.op_type(), facts)}; }},
        };
        std::unordered_map<std::string, ContribRule> table;
        for (const auto& [names, rule] : groups) {
            std::istringstream opTypes(names);
            for (std::string opType; opTypes >> opType;)
                table.emplace(opType, rule);
        }
        return table;
    }();
    return rules;
}

/// For an output whose type variable no given input shares.
int32_t untiedElementType(const NodeFacts& facts) {
    const std::string& opType = facts.node.op_type();
    const auto typeOfInput = [&](size_t input) { return facts.inputs.at(input)->type.tensor_type().elem_type(); };
    if (opType == "QuantizeLinear")
        return onnx::TensorProto::UINT8;
    if (opType == "QGemm")
        return facts.isGiven(8) ? typeOfInput(8) : onnx::TensorProto::FLOAT;
    if (opType.ends_with("LayerNormalization"))
        return static_cast<int32_t>(facts.integerAttribute("stash_type", onnx::TensorProto::FLOAT));
    return typeOfInput(0);
}

} // namespace

void inferContribNode(NodeFacts& facts, const onnx::OpSchema& schema) {
    schema.CheckInputOutputType(facts);
    for (Fact& output : facts.outputs) {
        if (!output.hasType())
            output.type.mutable_tensor_type()->set_elem_type(untiedElementType(facts));
    }
    fillShapes(facts, contribRules().at(facts.node.op_type())(facts));
}

} // namespace graft::engine
