// Drops what no output needs, in subgraphs and functions too. Leaves the model's inputs alone.

#include "model/graph/prune.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

PassResult dropUnused(const Model& model, const Options& /*options*/, PassContext& /*context*/) {
    Pruned pruned = removeUnused(model);
    PassResult result{.model = withTrainableAsBefore(model, std::move(pruned.model)),
                      .matches = pruned.nodes + pruned.initializers + pruned.functions};
    if (pruned.nodes > 0)
        result.notes << Tr::tr("Removed %n node(s).", nullptr, pruned.nodes);
    if (pruned.initializers > 0)
        result.notes << Tr::tr("Removed %n initializer(s).", nullptr, pruned.initializers);
    if (pruned.functions > 0)
        result.notes << Tr::tr("Removed %n function(s).", nullptr, pruned.functions);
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
            {},
            dropUnused};
}

} // namespace graft
