#include "model/annotations/quantized_weights.h"

#include "model/annotations/gradient_mark.h"
#include "model/annotations/stored_weights.h"
#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"

#include <cmath>

namespace graft {
namespace {

int64_t axisOfScales(const Node& dequantize, const Tensor& levels) {
    const auto axis = dequantize.attributeOr<int64_t>("axis", 1);
    return axis < 0 ? axis + std::ssize(levels.dims) : axis;
}

bool hasOneScalePerTensorOrChannel(const QuantizedWeight& weight) {
    const Tensor& levels = *weight.status.tensor;
    const int64_t axis = axisOfScales(*weight.dequantize, levels);
    const int64_t scales = weight.scale->count();
    return weight.dequantize->attributeOr<int64_t>("block_size", 0) == 0 &&
           (!weight.zeroPoint || weight.zeroPoint->count() == scales) &&
           (scales == 1 || (axis >= 0 && axis < std::ssize(levels.dims) && levels.dims[axis] == scales));
}

/// Replaces each number by `convert(number, scale, zero point)`.
std::vector<double> withParameters(const QuantizedWeight& weight, std::vector<double> numbers,
                                   const std::function<double(double, double, double)>& convert) {
    const std::vector<double> scales = readWholeArray(*weight.scale).numbers();
    const std::vector<double> zeroPoints =
        weight.zeroPoint ? readWholeArray(*weight.zeroPoint).numbers() : std::vector<double>(scales.size());
    const Sizes& dims = weight.status.tensor->dims;
    const size_t stride =
        scales.size() == 1
            ? 1
            : elementCount({dims.begin() + axisOfScales(*weight.dequantize, *weight.status.tensor) + 1, dims.end()})
                  .value_or(1);
    for (size_t i = 0; i < numbers.size(); ++i) {
        const size_t channel = i / stride % scales.size();
        numbers[i] = convert(numbers[i], scales[channel], zeroPoints[channel]);
    }
    return numbers;
}

} // namespace

Array QuantizedWeight::realNumbers() const {
    const auto real = [](double level, double step, double zero) { return (level - zero) * step; };
    return Array::ofNumbers(DataType::Float32, status.tensor->dims,
                            withParameters(*this, readWholeArray(*status.tensor).numbers(), real));
}

Array QuantizedWeight::levelsOf(const Array& real) const {
    const std::pair<double, double> range = rangeOf(status.tensor->type);
    // The quotient is rounded to float32 first, as QuantizeLinear does.
    const auto level = [&](double number, double step, double zero) {
        return std::clamp(std::nearbyint(static_cast<float>(number / step)) + zero, range.first, range.second);
    };
    return Array::ofNumbers(status.tensor->type, real.dims, withParameters(*this, real.numbers(), level));
}

std::vector<QuantizedWeight> findQuantizedWeights(const Graph& graph) {
    if (std::ranges::none_of(graph.nodes, [](const NodePtr& node) { return node->is("DequantizeLinear"); }))
        return {};
    const GraphIndex index(graph);
    const GraphUses uses = findTensorUses(index);
    std::unordered_map<std::string_view, TensorPtr> initializers;
    for (const TensorPtr& tensor : graph.initializers)
        initializers[tensor->name] = tensor;
    const auto stored = [&](const std::string& name) {
        const Node* producer = name.empty() ? nullptr : index.producerOf(name);
        return producer ? constantTensor(*producer) : initializers[name];
    };
    std::vector<QuantizedWeight> weights;
    for (const TensorPtr& tensor : graph.initializers) {
        std::vector<int> readers;
        std::ranges::copy_if(index.find(tensor->name)->readers, std::back_inserter(readers),
                             [&](int reader) { return !isBackwardNode(index.node(reader)); });
        if (!isInteger(tensor->type) || bitWidth(tensor->type) < 8 || readers.size() != 1)
            continue;
        const NodePtr& node = graph.nodes[readers.front()];
        if (!node->is("DequantizeLinear") || node->input(0) != tensor->name ||
            !uses.byValue[index.numberOf(node->output(0))].testAnyFlags(TensorUse::Layer | TensorUse::Bias |
                                                                        TensorUse::Table))
            continue;
        const QuantizedWeight weight{{tensor, TensorRole::Weight, trainableChoiceOf(*tensor)},
                                     node,
                                     stored(node->input(1)),
                                     stored(node->input(2))};
        if (weight.scale && (weight.zeroPoint || node->input(2).empty()) && hasOneScalePerTensorOrChannel(weight))
            weights.push_back(weight);
    }
    return weights;
}

TensorNames trainedTensors(const Graph& graph) {
    TensorNames names = trainableTensors(graph);
    for (const QuantizedWeight& weight : findQuantizedWeights(graph)) {
        if (weight.status.isTrainable())
            names.insert(weight.status.tensor->name);
    }
    return names;
}

std::vector<std::string> asFloatValues(const Graph& graph, std::vector<std::string> names) {
    for (const QuantizedWeight& weight : findQuantizedWeights(graph))
        std::ranges::replace(names, weight.status.tensor->name, weight.dequantize->output(0));
    return names;
}

std::vector<TensorStatus> trainingCandidates(const Model& model) {
    std::vector<TensorStatus> candidates = classifyTensors(*withConstantWeightsLifted(model).graph);
    for (const QuantizedWeight& weight : findQuantizedWeights(*model.graph))
        candidates.push_back(weight.status);
    return candidates;
}

} // namespace graft
