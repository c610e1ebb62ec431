// Fixes declared types that disagree with inference.

#include "model/passes/registry.h"
#include "model/runtime/declarations.h"

namespace graft {
namespace {

PassResult refreshShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    return {withRefreshedDeclarations(model, Refresh::Known, context.job())};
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
