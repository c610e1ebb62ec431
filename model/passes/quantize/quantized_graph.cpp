#include "model/passes/quantize/quantized_graph.h"

#include "model/graph/array_edit.h"
#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"

#include <cmath>

namespace graft {
namespace {

using Layer = QuantizationPlan::Layer;

/// What both modes share: the new graph, and its stored tensors.
class QuantizedGraph {
public:
    explicit QuantizedGraph(const QuantizationPlan& plan)
        : plan_(plan), graph_(*plan.model().graph), names_(plan.model()),
          b_(names_, opsetVersion(plan.model().opsets), {}) {
        graph_.nodes.clear();
    }

protected:
    std::string store(const std::string& hint, Array array) {
        return graph_.initializers.emplace_back(share(Tensor::fromArray(names_.fresh(hint), std::move(array))))->name;
    }

    static Array vectorOf(const std::vector<double>& numbers, DataType type = DataType::Float32) {
        return Array::ofNumbers(type, {std::ssize(numbers)}, numbers);
    }

    static ChannelLevels levelsOf(const Layer& layer, const Array& real, int64_t axis, int highestLevel,
                                  const std::vector<double>& leastScales = {}) {
        std::optional<ChannelLevels> levels = quantizeByChannel(
            real, axis, highestLevel, leastScales, layer.node->is("Gather") ? Rounding::Nearest : Rounding::Balanced);
        if (!levels)
            throw Error(Tr::tr("The weight of '%1' holds NaN or infinity."), toSingleLine(layer.node->label()));
        return std::move(*levels);
    }

    std::string append(const char* opType, const std::string& output, std::vector<std::string> inputs,
                       std::vector<Attribute> attributes = {}) {
        graph_.nodes.push_back(share(Node{
            .opType = opType, .inputs = std::move(inputs), .outputs = {output}, .attributes = std::move(attributes)}));
        return output;
    }

    Model finish() {
        Model model = plan_.model();
        model.graph = share(std::move(graph_));
        // The new weights are in the model's own file, and a data file for the few others would be easy to lose.
        return withWeightsEmbedded(withoutNewlyUnused(plan_.model(), model));
    }

    const QuantizationPlan& plan_;
    Graph graph_;
    NamePool names_;
    Builder b_;
};

class StaticQuantizer : QuantizedGraph {
public:
    StaticQuantizer(const QuantizationPlan& plan, const ValueRanges& ranges) : QuantizedGraph(plan), ranges_(ranges) {}

    Model quantize(const Task& task) {
        for (const NodePtr& original : plan_.model().graph->nodes) {
            task.throwIfCancelled();
            Node node = *original;
            const Layer* layer = plan_.find(node.id);
            const size_t dataInputs = layer ? plan_.dataInputsOf(node).size() : 0;
            for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
                if (slot < dataInputs || plan_.isRoundedAtSource(node.inputs[slot]))
                    node.inputs[slot] = rounded(node.inputs[slot]);
            }
            if (layer && layer->keepsScale)
                parameters_[node.output(0)] = parametersOf(original->input(0));
            if (layer && layer->weight)
                quantizeWeights(*layer, node);
            const std::string result = node.output(0);
            const bool leavesRounded = plan_.isRoundedAtSource(result) && plan_.index().find(result)->isOutput;
            if (leavesRounded)
                node.outputs[0] = names_.fresh(result + "_unrounded");
            graph_.nodes.push_back(node.inputs == original->inputs && !leavesRounded ? original : share(node));
            if (leavesRounded)
                addPair(result, node.output(0), result);
        }
        return finish();
    }

private:
    struct Parameters {
        std::string scale;
        std::string zeroPoint;
        double step = 1;
    };

    const Parameters& parametersOf(const std::string& value) {
        if (!parameters_.contains(value)) {
            const auto found = ranges_.find(value);
            if (found == ranges_.end() || !std::isfinite(found->second.high - found->second.low))
                throw Error(Tr::tr("The calibration has no range for '%1'."), toSingleLine(value));
            // 0 must be exact, for padding and for Relu.
            const double low = std::min(found->second.low, 0.0);
            const auto width = static_cast<float>((std::max(found->second.high, 0.0) - low) / UINT8_MAX);
            const double step = std::isnormal(width) ? width : 1;
            parameters_[value] = {
                store(value + "_scale", Array::ofNumbers(DataType::Float32, {}, {step})),
                store(value + "_zero_point",
                      Array::ofNumbers(DataType::UInt8, {}, {std::min(std::round(-low / step), 255.0)})),
                step};
        }
        return parameters_.at(value);
    }

    void addPair(const std::string& value, const std::string& source, const std::string& result) {
        const Parameters& parameters = parametersOf(value);
        const std::string levels = append("QuantizeLinear", names_.fresh(value + "_quantized"),
                                          {source, parameters.scale, parameters.zeroPoint});
        rounded_[value] = append("DequantizeLinear", result, {levels, parameters.scale, parameters.zeroPoint});
    }

    std::string rounded(const std::string& value) {
        if (!rounded_.contains(value))
            addPair(value, value, names_.fresh(value + "_rounded"));
        return rounded_.at(value);
    }

    std::string storeQuantized(const std::string& name, Array levels, const std::vector<double>& scales, int64_t axis) {
        const DataType type = levels.type;
        const std::string stored = store(name + "_quantized", std::move(levels));
        const std::string scale = store(name + "_scale", vectorOf(scales));
        const std::string zeroPoint = store(name + "_zero_point", zeros(type, {std::ssize(scales)}));
        return append("DequantizeLinear", names_.fresh(name + "_rounded"), {stored, scale, zeroPoint},
                      {Attribute::of("axis", axis)});
    }

    void quantizeWeights(const Layer& layer, Node& node) {
        const Array real = readWholeArray(*layer.weight);
        const int64_t axis = (scaleAxisOf(node, 1).value_or(0) + std::ssize(real.dims)) % std::ssize(real.dims);
        const double inputStep = parametersOf(layer.node->input(0)).step;
        const TensorPtr stored =
            node.input(2).empty() ? nullptr : storedTensor({plan_.model().graph.get()}, node.input(2));
        const bool hasBias = stored && stored->dims == Sizes{real.dims[axis]};
        const std::vector<double> bias = hasBias ? readWholeArray(*stored).numbers() : std::vector<double>();
        // A bias counts in steps of both scales, and must fit into int32 even where the channel's weights are tiny.
        std::vector<double> leastScales;
        std::ranges::transform(bias, std::back_inserter(leastScales),
                               [&](double number) { return std::abs(number) / inputStep / (1 << 30); });
        ChannelLevels weight = levelsOf(layer, real, axis, highestWeightLevel, leastScales);
        node.inputs[1] = storeQuantized(node.input(1), std::move(weight.levels), weight.scales, axis);
        if (!hasBias)
            return;
        std::vector<double> scales;
        std::vector<double> levels;
        for (size_t channel = 0; channel < bias.size(); ++channel) {
            scales.push_back(
                std::max(static_cast<float>(inputStep * weight.scales[channel]), std::numeric_limits<float>::min()));
            levels.push_back(std::round(bias[channel] / scales.back()));
        }
        node.inputs[2] = storeQuantized(node.input(2), vectorOf(levels, DataType::Int32), scales, 0);
    }

    const ValueRanges& ranges_;
    std::map<std::string, Parameters> parameters_;
    std::map<std::string, std::string> rounded_;
};

class DynamicQuantizer : QuantizedGraph {
public:
    using QuantizedGraph::QuantizedGraph;

    Model quantize(const Task& task) {
        for (const NodePtr& node : plan_.model().graph->nodes) {
            task.throwIfCancelled();
            const Layer* layer = plan_.find(node->id);
            if (!layer) {
                graph_.nodes.push_back(node);
                continue;
            }
            b_.setPrefix(node->label() + '/');
            b_.bind(node->is("Gather") ? lookUp(*layer) : multiply(*layer), node->output(0));
            std::ranges::move(b_.takeNodes(), std::back_inserter(graph_.nodes));
        }
        return finish();
    }

private:
    struct Stored {
        std::string levels;
        std::string scales;
    };

    /// The node keeps its identity, so that it can be found in the quantized model.
    std::string asIntegerNode(const Node& original, const char* opType, std::vector<std::string> inputs) {
        const std::string result = b_.freshName("integers");
        b_.append({.id = original.id,
                   .opType = opType,
                   .name = original.name,
                   .inputs = std::move(inputs),
                   .outputs = {result},
                   .metadata = original.metadata});
        return b_.cast(result, DataType::Int32, DataType::Float32);
    }

    const Stored& storedFor(const Layer& layer, const std::string& name, bool isTable) {
        const bool isTransposed = layer.node->attributeOr<int64_t>("transB", 0) != 0;
        const auto [entry, isNew] = stored_.try_emplace({name, isTable, isTransposed});
        if (isNew) {
            const Array real =
                isTransposed ? transposed(readWholeArray(*layer.weight), {1, 0}) : readWholeArray(*layer.weight);
            ChannelLevels weight = levelsOf(layer, real, isTable ? 0 : 1, isTable ? INT8_MAX : highestWeightLevel);
            Array scales = vectorOf(weight.scales);
            if (isTable)
                scales.dims.push_back(1);
            entry->second.levels = store(name + "_quantized", std::move(weight.levels));
            entry->second.scales = store(name + "_scale", std::move(scales));
        }
        return entry->second;
    }

    std::string lookUp(const Layer& layer) {
        const Node& node = *layer.node;
        const Stored& table = storedFor(layer, node.input(0), true);
        const std::string rows = asIntegerNode(node, "Gather", {table.levels, node.input(1)});
        return b_.mul(rows, b_.gather(table.scales, node.input(1)));
    }

    std::string multiply(const Layer& layer) {
        const Node& node = *layer.node;
        const Stored& weight = storedFor(layer, node.input(1), false);
        std::vector<std::string>& input = inputs_[node.input(0)];
        if (input.empty())
            input = b_.multiOp("DynamicQuantizeLinear", 3, {node.input(0)});
        const std::string sums = asIntegerNode(node, "MatMulInteger", {input[0], weight.levels, input[2]});
        const std::string product = b_.mul(sums, b_.mul(input[1], weight.scales));
        return node.input(2).empty() ? product : b_.add(product, node.input(2));
    }

    std::map<std::tuple<std::string, bool, bool>, Stored> stored_;
    /// The levels, the scale and the zero point of each rounded input.
    std::map<std::string, std::vector<std::string>> inputs_;
};

} // namespace

Model withStaticQuantization(const QuantizationPlan& plan, const ValueRanges& ranges, const Task& task) {
    return StaticQuantizer(plan, ranges).quantize(task);
}

Model withDynamicQuantization(const QuantizationPlan& plan, const Task& task) {
    return DynamicQuantizer(plan).quantize(task);
}

} // namespace graft
