// Takes the losses and the gradients off a model, with the inputs that only they read. A loss that was built by hand
// comes off too, unless it is all that the model gives.

#include "model/annotations/gradient_mark.h"
#include "model/annotations/loss_record.h"
#include "model/base/error.h"
#include "model/graph/graph_index.h"
#include "model/graph/prune.h"
#include "model/losses/loss_target.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// The output that the option names or, by default, one that is named like a loss and holds one float.
std::string handBuiltLoss(const Model& model, const Options& options, PassContext& context) {
    const std::string name = options.text("loss");
    if (options.isGiven("loss") && !model.graph->findOutput(name))
        throw Error(Tr::tr("The model has no loss '%1'. Add one first."), toSingleLine(name));
    if (!model.graph->findOutput(name))
        return {};
    return options.isGiven("loss") || std::ranges::count(extensibleLosses(model, context.infer()), name) > 0
               ? name
               : std::string();
}

Model withoutInputsNoLongerRead(Model model, const GraphIndex& before) {
    const GraphIndex after(*model.graph);
    Graph graph = *model.graph;
    std::erase_if(graph.inputs, [&](const ValueInfo& input) {
        const GraphIndex::Value* now = after.find(input.name);
        return now && now->readers.empty() && !now->isOutput && !before.find(input.name)->readers.empty();
    });
    model.graph = share(std::move(graph));
    return model;
}

PassResult removeLoss(const Model& model, const Options& options, PassContext& context) {
    const LossRecord record = readLossRecord(model);
    const std::string handBuilt = handBuiltLoss(model, options, context);
    const GraphIndex index(*model.graph);
    Graph graph = *model.graph;
    const auto removed = std::erase_if(graph.outputs, [&](const ValueInfo& output) {
        const Node* producer = index.producerOf(output.name);
        return record.find(output.name) || output.name == handBuilt || (producer && isBackwardNode(*producer));
    });
    if (removed == 0)
        return {model, {Tr::tr("The model has no loss that Graft added.")}};

    const bool isBare = graph.outputs.empty();
    for (const Loss& loss : record.losses) {
        for (const DataTerm& term : loss.dataTerms) {
            if (isBare && !graph.findOutput(term.scored))
                graph.outputs.push_back({term.scored, context.infer().typeOf(graph.id, term.scored)});
        }
    }
    QStringList notes;
    const bool keepsLoss = graph.outputs.empty();
    if (keepsLoss) {
        graph.outputs.push_back(model.graph->outputs.front());
        notes << formatMessage(
            Tr::tr("The loss '%1' stays, since the model has no other output. Make its prediction an output first."),
            toSingleLine(graph.outputs.front().name));
    }
    Model bare = keepsLoss ? model : withLossRecord(model, {});
    bare.graph = share(std::move(graph));
    return {withoutInputsNoLongerRead(removeUnused(bare).model, index), notes};
}

} // namespace

Pass removeLossPass() {
    return {"remove-loss",
            Tr::tr("Remove the loss"),
            Tr::tr("Removes the losses, their labels and the gradients, which leaves a model for inference."),
            Pass::Purpose::Edit,
            {optionalOption("loss", OptionSpec::Kind::Text, Tr::tr("Loss"),
                            Tr::tr("A hand-built loss output to remove along with Graft's own losses."), "loss")},
            removeLoss};
}

} // namespace graft
