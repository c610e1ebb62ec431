// Drops what no output needs, in subgraphs and functions too. The model's inputs stay unless `inputs` is set.

#include "model/graph/graph_index.h"
#include "model/graph/prune.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

/// Returns their names.
std::vector<std::string> dropUnreadInputs(Model& model) {
    const GraphPtr original = model.graph;
    const GraphIndex index(*original);
    Graph graph = *original;
    std::vector<std::string> dropped;
    std::erase_if(graph.inputs, [&](const ValueInfo& input) {
        const GraphIndex::Value* value = index.find(input.name);
        const bool isUnread = value && value->readers.empty() && !value->isOutput && !value->isStored();
        if (isUnread)
            dropped.push_back(input.name);
        return isUnread;
    });
    if (!dropped.empty())
        model.graph = share(std::move(graph));
    return dropped;
}

PassResult dropUnused(const Model& model, const Options& options, PassContext& /*context*/) {
    Pruned pruned = removeUnused(model);
    PassResult result{.model = withTrainableAsBefore(model, std::move(pruned.model)),
                      .matches = pruned.nodes + pruned.initializers + pruned.functions};
    if (pruned.nodes > 0)
        result.notes << Tr::tr("Removed %n node(s).", nullptr, pruned.nodes);
    if (pruned.initializers > 0)
        result.notes << Tr::tr("Removed %n initializer(s).", nullptr, pruned.initializers);
    if (pruned.functions > 0)
        result.notes << Tr::tr("Removed %n function(s).", nullptr, pruned.functions);
    if (const std::vector<std::string> inputs =
            options.flag("inputs") ? dropUnreadInputs(result.model) : std::vector<std::string>();
        !inputs.empty()) {
        result.matches += static_cast<int>(inputs.size());
        result.notes << formatMessage(Tr::tr("Removed the inputs that are no longer read: %1."), quotedList(inputs, 3));
    }
    if (result.notes.isEmpty())
        result.notes << Tr::tr("Everything in the model is used.");
    return result;
}

} // namespace

Pass removeUnusedPass() {
    return {"remove-unused",
            Tr::tr("Remove unused parts"),
            Tr::tr("Drops the nodes, weights and functions that no output needs."),
            Pass::Purpose::Rewrite,
            {optionalOption("inputs", OptionSpec::Kind::Flag, Tr::tr("Inputs too"),
                            Tr::tr("Also removes the inputs that nothing reads. Callers must then stop feeding them."),
                            false)},
            dropUnused};
}

} // namespace graft
