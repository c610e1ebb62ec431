// Fixes declared types that disagree with inference, and turns dimensions of −1 into unknown ones.

#include "model/graph/traversal.h"
#include "model/passes/registry.h"
#include "model/runtime/declarations.h"

namespace graft {
namespace {

/// Returns whether there were any.
bool clearNegativeDims(Type& type) {
    bool found = false;
    for (Type& inner : type.inner)
        found = clearNegativeDims(inner) || found;
    if (!type.shape)
        return found;
    for (Dim& dim : *type.shape) {
        if (dim.size && !dim.isNumber()) {
            dim.size.reset();
            found = true;
        }
    }
    return found;
}

GraphPtr withoutNegativeDims(const GraphPtr& original, const GraphSite& /*site*/) {
    Graph graph = *original;
    bool changed = false;
    for (std::vector<ValueInfo>* declarations : {&graph.inputs, &graph.outputs}) {
        for (ValueInfo& info : *declarations)
            changed = clearNegativeDims(info.type) || changed;
    }
    for (auto& declared : graph.valueInfo) {
        if (ValueInfo copy = *declared; clearNegativeDims(copy.type)) {
            declared = share(std::move(copy));
            changed = true;
        }
    }
    return changed ? share(std::move(graph)) : original;
}

PassResult refreshShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    return {withRefreshedDeclarations(mapGraphs(model, withoutNegativeDims), Refresh::Known, context.job())};
}

} // namespace

Pass refreshShapesPass() {
    return {"refresh-shapes",
            Tr::tr("Refresh declared shapes"),
            Tr::tr("Updates the declared types of outputs and intermediate values to the inferred ones."),
            Pass::Purpose::Edit,
            {},
            refreshShapes};
}

} // namespace graft
