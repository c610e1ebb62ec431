// Takes the losses and the gradients off a model, with the labels and sample weights that only they read.

#include "model/gradients/gradients.h"
#include "model/graph/graph_index.h"
#include "model/graph/prune.h"
#include "model/passes/registry.h"
#include "model/training/loss_record.h"

namespace graft {
namespace {

PassResult removeLoss(const Model& model, const Options& /*options*/, PassContext& context) {
    const LossRecord record = readLossRecord(model);
    const GraphIndex index(*model.graph);
    Graph graph = *model.graph;
    const auto removed = std::erase_if(graph.outputs, [&](const ValueInfo& output) {
        const Node* producer = index.producerOf(output.name);
        return record.find(output.name) || (producer && findEntry(producer->metadata, gradientOfKey));
    });
    if (removed == 0)
        return {model, {Tr::tr("The model has no loss of Graft's.")}};
    std::set<std::string> labels;
    const bool isBare = graph.outputs.empty();
    for (const Loss& loss : record.losses) {
        for (const DataTerm& term : loss.dataTerms) {
            labels.insert({term.label, term.weight});
            if (isBare && !graph.findOutput(term.scored))
                graph.outputs.push_back({term.scored, context.infer().typeOf(graph.id, term.scored)});
        }
    }
    Model bare = withLossRecord(model, {});
    bare.graph = share(std::move(graph));
    bare = removeUnused(bare).model;
    graph = *bare.graph;
    const GraphIndex left(*bare.graph);
    std::erase_if(graph.inputs, [&](const ValueInfo& input) {
        return labels.contains(input.name) && left.find(input.name)->readers.empty();
    });
    PassResult result{bare};
    result.model.graph = share(std::move(graph));
    return result;
}

} // namespace

Pass removeLossPass() {
    return {"remove-loss",
            Tr::tr("Remove the loss"),
            Tr::tr("Takes off the losses, their labels and the gradients, which leaves a model for inference."),
            Pass::Purpose::Edit,
            {},
            removeLoss};
}

} // namespace graft
