#include "model/training/trained_set.h"

#include "model/annotations/layers.h"
#include "model/annotations/stored_weights.h"
#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/passes/training/weight_choice.h"
#include "model/training/fake_quantization.h"

namespace graft {
namespace {

/// Each element counts here, since the copy will be overwritten.
bool areEqual(const TiedWeights& tie) {
    const Array table = readWholeArray(*tie.table);
    return (tie.isTransposed() ? transposed(table, {1, 0}) : table).bytes == readWholeArray(*tie.copy).bytes;
}

void computeCopyFromTable(Graph& graph, const TrainedSet::TiedCopy& tie) {
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) { return tensor->name == tie.copy; });
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return input.name == tie.copy; });
    graph.nodes.insert(graph.nodes.begin(), share(Node{.opType = tie.isTransposed ? "Transpose" : "Identity",
                                                       .inputs = {tie.table},
                                                       .outputs = {tie.copy}}));
}

/// A tied pair is trained as one tensor, or not at all.
void keepTies(TrainedSet& set, TensorNames& chosen) {
    const GraphPtr before = set.model.graph;
    Graph graph = *before;
    for (const TiedWeights& tie : findTiedWeights(GraphIndex(*before))) {
        const size_t trained = chosen.count(tie.table->name) + chosen.count(tie.copy->name);
        if (trained == 0 || (tie.areAlike() && !areEqual(tie)))
            continue;
        chosen.erase(tie.copy->name);
        if (trained == 2 && tie.areAlike()) {
            computeCopyFromTable(graph, set.tiedCopies.emplace_back(
                                            TrainedSet::TiedCopy{tie.table->name, tie.copy->name, tie.isTransposed()}));
            continue;
        }
        chosen.erase(tie.table->name);
        set.notes << formatMessage(
            Tr::tr("'%1' and '%2' are tied, and one of them is frozen or quantized, so neither is trained."),
            toSingleLine(tie.table->name), toSingleLine(tie.copy->name));
    }
    if (!set.tiedCopies.empty())
        set.model.graph = share(std::move(graph));
}

} // namespace

TrainedSet chooseTrainedSet(const Model& original, const std::string& loss, const TrainSettings& settings) {
    TrainedSet set{withSortedNodes(withConstantWeightsLifted(original))};
    TensorNames chosen = trainedTensors(*set.model.graph);
    if (!settings.only.empty() || !settings.frozen.empty()) {
        const WeightChoice choice(set.model);
        set.frozen = choice.matching(settings.frozen);
        if (!settings.only.empty())
            chosen = choice.matching(settings.only);
    }
    // AdamW would shrink a weight that the loss does not reach, such as another head's.
    const auto index = sharedIndex(set.model.graph);
    const std::vector<bool> feedsLoss = index->ancestorsOf({loss});
    std::erase_if(chosen, [&](const std::string& name) {
        return set.frozen.contains(name) ||
               std::ranges::none_of(index->find(name)->readers, [&](int reader) { return feedsLoss[reader]; });
    });
    keepTies(set, chosen);
    set.quantized = findQuantizedWeights(*set.model.graph);
    std::erase_if(set.quantized,
                  [&](const QuantizedWeight& weight) { return !chosen.contains(weight.status.tensor->name); });
    set.model = withFakeQuantization(std::move(set.model), set.quantized);

    const Graph& graph = *set.model.graph;
    std::ranges::copy_if(graph.initializers, std::back_inserter(set.weights), [&](const TensorPtr& tensor) {
        return isFloat(tensor->type) && chosen.contains(tensor->name);
    });
    if (!set.weights.empty())
        return set;
    if (std::ranges::any_of(graph.initializers, isFloat, &Tensor::type))
        throw Error(
            (set.notes +
             QStringList(Tr::tr("None of the tensors that the loss depends on is trainable. Mark some as trainable.")))
                .join(u' '));
    throw Error(Tr::tr("The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops "
                       "helps; if they are Constant nodes, lift-constants."));
}

} // namespace graft
