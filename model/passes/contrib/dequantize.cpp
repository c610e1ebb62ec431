// First turns each quantized operator into a float one between DequantizeLinear and QuantizeLinear. Then replaces each
// DequantizeLinear by a float weight, or by the value from before its quantization. That value is still clipped to the
// quantized range, since quantizers drop a Relu or a Clip whose work the range does.

#include "model/graph/array_edit.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"
#include "model/ops/operators.h"
#include "model/passes/contrib/expansions.h"
#include "model/passes/contrib/lower_contrib_ops.h"
#include "model/passes/contrib/quantized_values.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

using Value = Builder::Value;

bool isQuantizedLayer(const Node& node) {
    static const std::set<std::string_view> others{"DynamicQuantizeMatMul",
                                                   "GatherBlockQuantized",
                                                   "MatMulIntegerToFloat",
                                                   "MatMulNBits",
                                                   "QAttention",
                                                   "QEmbedLayerNormalization",
                                                   "QGemm"};
    return node.opType.starts_with("QLinear") || others.contains(node.opType);
}

bool isIntegerLayer(const Node& node) {
    return node.is("MatMulInteger") || node.is("ConvInteger");
}

/// It gives some of its first input's elements, whatever they stand for.
bool onlyMovesElements(const Node& node) {
    static const std::set<std::string_view> operators{
        "DepthToSpace", "Expand", "Flatten",      "Gather", "GatherElements", "Identity", "MaxPool",   "Reshape",
        "Resize",       "Slice",  "SpaceToDepth", "Split",  "Squeeze",        "Tile",     "Transpose", "Unsqueeze"};
    return node.isStandard() && operators.contains(node.opType) && !node.attribute("extrapolation_value");
}

/// The Muls that scale an integer layer's sums: Mul(Cast(layer), Mul(one scale, the other)).
struct ScaledIntegerLayer {
    NodePtr layer;
    NodePtr scales;
};

std::map<NodeId, ScaledIntegerLayer> scaledIntegerLayersOf(const Model& model) {
    std::map<NodeId, ScaledIntegerLayer> found;
    forEachGraph(model, [&](const GraphSite& site) {
        std::unordered_map<std::string_view, NodePtr> producers;
        for (const NodePtr& node : site.graph->nodes)
            producers[node->output(0)] = node;
        const auto producerOf = [&](const Value& value) { return value.empty() ? nullptr : producers[value]; };
        for (const NodePtr& node : site.graph->nodes) {
            for (size_t slot = 0; slot < 2 && node->is("Mul"); ++slot) {
                const NodePtr cast = producerOf(node->input(slot));
                const NodePtr layer = cast && cast->is("Cast") ? producerOf(cast->input(0)) : nullptr;
                if (layer && isIntegerLayer(*layer))
                    found[node->id] = {layer, producerOf(node->input(1 - slot))};
            }
        }
    });
    return found;
}

void replaceIntegerLayer(Lowering& l, const ScaledIntegerLayer& scaled) {
    const Node& layer = *scaled.layer;
    l.reportedOperator = layer.opType;
    const NodePtr quantizer = l.producerOf(layer.input(0));
    Value dataScale;
    if (quantizer)
        dataScale = quantizer->is("DynamicQuantizeLinear") ? quantizer->output(1) : quantizer->input(1);
    if (!scaled.scales || !scaled.scales->is("Mul") || std::ranges::count(scaled.scales->inputs, dataScale) == 0)
        throw SkipNode(Tr::tr("The scales of the integer operator before it are not known."));
    const Value& weightScale = scaled.scales->input(scaled.scales->input(0) == dataScale ? 1 : 0);
    const bool convolves = layer.is("ConvInteger");
    const TensorPtr stored = l.stored(weightScale);
    // Several scales must line up with the channels of the result.
    if (convolves && (!stored || stored->count() != 1))
        throw SkipNode(Tr::tr("Its scales or zero points do not fit its weight."));
    const Value data = realValueOf(l, {layer.input(0), dataScale, layer.input(2)});
    const Value weight = realValueOf(l, {layer.input(1), weightScale, layer.input(3), convolves ? 0 : -1});
    l.finish({l.b.op(convolves ? "Conv" : "MatMul", {data, weight}, layer.attributes)});
}

PassResult withFloatLayers(const Model& model, PassContext& context) {
    const std::unordered_set<NodeId> contrib = contribNodesOf(model);
    std::map<NodeId, ScaledIntegerLayer> scaled = scaledIntegerLayersOf(model);
    // The user chooses an integer layer, but it is the Mul after it that is replaced.
    std::erase_if(scaled, [&](const auto& entry) { return !context.isChosen(*entry.second.layer); });
    PassContext unlimited(model, context.job(), Verification::Off, context.environment());
    const auto matches = [&](const Node& node) {
        return scaled.contains(node.id) ||
               (context.isChosen(node) && isQuantizedLayer(node) && (node.isStandard() || contrib.contains(node.id)));
    };
    bool dropsRounding = false;
    PassResult result = lowerNodes(model, unlimited, WeightForm::Float, matches, [&](Lowering& l) {
        if (scaled.contains(l.node.id))
            replaceIntegerLayer(l, scaled.at(l.node.id));
        else if (l.node.is("QLinearConv"))
            lowerQLinearConv(l);
        else if (l.node.is("QLinearMatMul"))
            lowerQLinearBinary(l);
        else
            expandContribOperator(l);
        dropsRounding = dropsRounding || (l.node.opType != "MatMulNBits" && l.node.opType != "GatherBlockQuantized");
    });
    if (dropsRounding)
        result.tolerance = activationRoundingTolerance;
    return result;
}

/// Replaces one DequantizeLinear.
class DequantizationRemover {
public:
    explicit DequantizationRemover(Lowering& lowering)
        : l_(lowering), value_{lowering.input(0), lowering.input(1), lowering.input(2), lowering.integer("axis", 1),
                               lowering.integer("block_size")} {}

    /// Says whether a rounding was dropped.
    bool replace() {
        l_.requireDefault("output_dtype");
        // From the DequantizeLinear's input back to where the levels arise.
        std::vector<std::pair<NodePtr, Value>> moves;
        Value source = value_.levels;
        NodePtr producer = l_.producerOf(source);
        const size_t nodeCount = l_.rewrite.site().graph->nodes.size();
        for (; producer && onlyMovesElements(*producer) && moves.size() < nodeCount; producer = l_.producerOf(source)) {
            moves.emplace_back(producer, source);
            source = producer->input(0);
        }
        const TensorPtr scale = l_.stored(value_.scale);
        if (!moves.empty() && scale && scale->count() != 1)
            throw SkipNode(Tr::tr("Its input is rearranged after it is quantized by channel."));
        Value real = once(source, [&] { return realSource(source, producer.get()); });
        for (auto move = moves.rbegin(); move != moves.rend(); ++move)
            real = once(move->second, [&] { return movedLike(*move->first, move->second, real); });
        l_.finish({real});
        return dropsRounding_;
    }

private:
    Value once(const Value& levels, const std::function<Value()>& make) {
        return l_.shared({levels, value_.scale, value_.zeroPoint, attributeKeyOf(l_.node)}, make);
    }

    Value movedLike(const Node& move, const Value& output, const Value& real) {
        std::vector<Value> inputs = move.inputs;
        inputs.front() = real;
        return l_.b.multiOp(move.opType, move.outputs.size(), inputs, move.attributes)
            .at(std::ranges::find(move.outputs, output) - move.outputs.begin());
    }

    bool areEqual(const Value& a, const Value& b) const {
        const auto numbersOf = [&](const Value& name) {
            const TensorPtr tensor = l_.stored(name);
            return tensor ? readWholeArray(*tensor).numbers() : std::vector<double>(name.empty() ? 1 : 0);
        };
        return a == b || (!numbersOf(a).empty() && numbersOf(a) == numbersOf(b));
    }

    Value realSource(const Value& source, const Node* producer) {
        if (producer && producer->is("DynamicQuantizeLinear") && producer->output(1) == value_.scale &&
            producer->output(2) == value_.zeroPoint) {
            dropsRounding_ = true;
            return producer->input(0);
        }
        const bool isPair = producer && producer->opType == "QuantizeLinear" &&
                            areEqual(producer->input(1), value_.scale) &&
                            areEqual(producer->input(2), value_.zeroPoint);
        QuantizedValue stored = value_;
        // Quantization-aware training leaves float weights, which the graph rounds.
        stored.levels = isPair ? producer->input(0) : source;
        if (std::optional<Array> numbers = storedRealNumbers(l_, stored))
            return floatWeight(l_, stored.levels, std::move(*numbers));
        if (!isPair)
            throw SkipNode(Tr::tr("Its input is neither stored nor quantized with the same scale and zero point."));
        dropsRounding_ = true;
        return clippedLike(*producer);
    }

    Value clippedLike(const Node& quantizer) {
        const TensorPtr scale = l_.stored(value_.scale);
        const TensorPtr zeroPoint = l_.stored(value_.zeroPoint);
        const TensorPtr typed = l_.stored(quantizer.input(2));
        if (!scale || scale->count() != 1 || (!value_.zeroPoint.empty() && (!zeroPoint || zeroPoint->count() != 1)))
            throw SkipNode(Tr::tr("It does not have a single stored scale and zero point."));
        const auto [low, high] = rangeOf(typed ? typed->type : l_.rewrite.elementTypeOf(quantizer.output(0)));
        const double step = readWholeArray(*scale).numberAt(0);
        const double zero = zeroPoint ? readWholeArray(*zeroPoint).numberAt(0) : 0;
        const DataType given = l_.rewrite.typeOf(quantizer.input(0)).element;
        const Value x =
            given == DataType::Undefined ? quantizer.input(0) : l_.b.cast(quantizer.input(0), given, scale->type);
        const auto [least, greatest] = std::minmax({(low - zero) * step, (high - zero) * step});
        return l_.clipped(x, least, greatest, scale->type);
    }

    Lowering& l_;
    QuantizedValue value_;
    bool dropsRounding_ = false;
};

/// Drops the nodes that have lost their readers, and the Identities that the pass has made.
Model withoutLeftovers(const Model& original, const Model& model, const PassContext& context) {
    PassContext newNodesOnly = context.on(original);
    newNodesOnly.limitTo({});
    const Model pruned = withoutUnusedContribImports(removeUnused(model).model);
    PassContext stage = newNodesOnly.on(pruned);
    const Pass& removeIdentity = passNamed("remove-identity");
    return removeIdentity.apply(pruned, {removeIdentity.options, {}}, stage).model;
}

PassResult dequantize(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result = withFloatLayers(model, context);
    bool isApproximate = result.tolerance.has_value();
    PassContext stage = context.on(result.model);
    const PassResult removed = lowerNodes(
        result.model, stage, WeightForm::Float,
        [](const Node& node) {
            return node.opType == "DequantizeLinear" && (node.isStandard() || node.domain == microsoftDomain);
        },
        [&](Lowering& l) { isApproximate = DequantizationRemover(l).replace() || isApproximate; });
    result.notes += removed.notes;
    result.matches += removed.matches;
    result.model = result.matches > 0 ? withoutLeftovers(model, removed.model, context) : model;
    SkippedNodes left;
    forEachNode(result.model, [&](const Node& node) {
        if (context.isChosen(node) && (isIntegerLayer(node) || node.opType.ends_with("QuantizeLinear")))
            left.add(node, Tr::tr("Its result is still needed as integers."));
    });
    result.notes += left.notes();
    if (result.notes.isEmpty())
        result.notes << Tr::tr("Nothing in the model is quantized.");
    if (isApproximate) {
        result.tolerance = activationRoundingTolerance;
        result.notes << Tr::tr("Activations are no longer rounded, so the results may differ slightly.");
    }
    return result;
}

} // namespace

Pass dequantizePass() {
    return {"dequantize",
            Tr::tr("Dequantize"),
            Tr::tr("Turns quantized weights and operators into float ones. Activations are no longer rounded."),
            Pass::Purpose::Rewrite,
            {limitOption()},
            dequantize,
            Pass::Group::Convert};
}

} // namespace graft
