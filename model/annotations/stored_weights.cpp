#include "model/annotations/stored_weights.h"

#include "model/annotations/loss_record.h"
#include "model/annotations/tensor_patterns.h"
#include "model/annotations/trainable.h"

#include <algorithm>

namespace graft {
namespace {

constexpr TensorUses usesOfWeights =
    TensorUse::Layer | TensorUse::Bias | TensorUse::Table | TensorUse::Elementwise | TensorUse::Quantized;

/// For a tensor of integers, or of floats too narrow for arithmetic.
bool isQuantizedWeight(const Tensor& tensor, TensorUses uses) {
    const int bits = bitWidth(tensor.type);
    if (tensor.type == DataType::Bool || bits == 0 || bits > 32 || tensor.dims.empty() ||
        uses.testFlag(TensorUse::Angle))
        return false;
    if (uses.testAnyFlags(TensorUse::Layer | TensorUse::Bias | TensorUse::Quantized))
        return true;
    // Wider integers in other places are ids and sizes.
    return bits <= 16 && tensor.count() > 1 && uses.testAnyFlags(usesOfWeights);
}

/// Most Constant nodes hold the numbers of a formula, so a weight among them needs more evidence than an initializer.
bool mayBeConstantWeight(const Tensor& tensor, TensorUses uses, bool hasLayers, bool storesMatricesInInitializers) {
    const bool isOfLayer = uses.testAnyFlags(TensorUse::Layer | TensorUse::Quantized) ||
                           (uses.testFlag(TensorUse::Table) && tensor.dims.size() > 1);
    // There, a matrix in a Constant is a fixed transform, such as a filter bank, unless its name says otherwise.
    if (storesMatricesInInitializers)
        return tensor.name.ends_with("bias") || tensor.name.ends_with("weight") || (isOfLayer && !isFloat(tensor.type));
    return isOfLayer || uses.testFlag(TensorUse::SingleOutput) || (hasLayers && tensor.count() > 1);
}

double matrixElementsOf(const std::vector<TensorPtr>& tensors) {
    double count = 0;
    for (const TensorPtr& tensor : tensors)
        count += tensor->dims.size() > 1 ? static_cast<double>(tensor->count()) : 0;
    return count;
}

TensorNames valuesOfLosses(const Model& model) {
    TensorNames values;
    for (const Loss& loss : readLossRecord(model).losses) {
        values.insert(loss.lossNodes.begin(), loss.lossNodes.end());
        values.insert(loss.penaltyNodes.begin(), loss.penaltyNodes.end());
    }
    return values;
}

std::vector<TensorPtr> candidatesInConstants(const Model& model, const GraphIndex& index, const GraphUses& uses) {
    const bool hasInitializers = !model.graph->initializers.empty();
    std::vector<TensorPtr> candidates;
    for (size_t number = 0; number < index.values().size(); ++number) {
        const GraphIndex::Value& value = index.values()[number];
        if (value.producer == GraphIndex::none || !uses.byValue[number].testAnyFlags(usesOfWeights))
            continue;
        // PyTorch names the numbers in a module's code like this, and exports its parameters as initializers.
        if (hasInitializers && value.name.find("Constant_output_") != std::string_view::npos)
            continue;
        const TensorPtr tensor = constantTensor(index.node(value.producer));
        if (!tensor || tensor->dims.empty() || !tensor->missingReason.isEmpty())
            continue;
        Tensor named = *tensor;
        named.name = value.name;
        candidates.push_back(share(std::move(named)));
    }
    const double inInitializers = matrixElementsOf(model.graph->initializers);
    const bool storesMatricesInInitializers = inInitializers > 0 && inInitializers >= matrixElementsOf(candidates);
    std::erase_if(candidates, [&](const TensorPtr& tensor) {
        return !mayBeConstantWeight(*tensor, uses.byValue[index.numberOf(tensor->name)], uses.hasLayers,
                                    storesMatricesInInitializers);
    });
    if (!candidates.empty()) {
        const TensorNames ofLosses = valuesOfLosses(model);
        std::erase_if(candidates, [&](const TensorPtr& tensor) { return ofLosses.contains(tensor->name); });
    }
    return candidates;
}

} // namespace

std::vector<TensorPtr> findWeights(const Model& model, const GraphIndex& index, const GraphUses& uses) {
    std::vector<TensorPtr> candidates = candidatesInConstants(model, index, uses);
    candidates.insert(candidates.end(), index.graph().initializers.begin(), index.graph().initializers.end());
    std::vector<TensorPtr> weights;
    for (const TensorStatus& status : classifyTensors(candidates, index, uses)) {
        if (status.role == TensorRole::Weight || status.isTrainable())
            weights.push_back(status.tensor);
    }
    const auto usesOf = [&](const Tensor& tensor) {
        const int number = index.numberOf(tensor.name);
        return number == GraphIndex::none ? TensorUses() : uses.byValue[number];
    };
    for (const TensorPtr& tensor : candidates) {
        if (!isFloat(tensor->type) && isQuantizedWeight(*tensor, usesOf(*tensor)))
            weights.push_back(tensor);
    }
    for (const SparseTensor& sparse : index.graph().sparseInitializers) {
        if (sparse.values && usesOf(*sparse.values).testAnyFlags(usesOfWeights))
            weights.push_back(sparse.values);
    }
    return weights;
}

Model withConstantWeightsLifted(Model model) {
    const std::shared_ptr<const GraphIndex> index = sharedIndex(model.graph);
    const GraphUses uses = findTensorUses(*index);
    Graph graph = *model.graph;
    std::set<NodeId> lifted;
    for (const TensorStatus& status : classifyTensors(candidatesInConstants(model, *index, uses), *index, uses)) {
        if (!status.isTrainable())
            continue;
        lifted.insert(index->producerOf(status.tensor->name)->id);
        graph.initializers.push_back(status.tensor);
        if (model.listsInitializersAsInputs())
            graph.inputs.push_back({status.tensor->name, status.tensor->valueType()});
    }
    if (std::erase_if(graph.nodes, [&](const NodePtr& node) { return lifted.contains(node->id); }) > 0)
        model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
