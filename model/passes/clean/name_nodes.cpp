// Gives every node a unique name: make-names-unique, with unnamed nodes included.

#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult nameNodes(const Model& model, const Options& /*options*/, PassContext& context) {
    const Pass makeUnique = makeNamesUniquePass();
    return makeUnique.apply(model, Options(makeUnique.options, {{"name_unnamed", true}}), context);
}

} // namespace

Pass nameNodesPass() {
    return {"name-nodes",
            Tr::tr("Name the nodes"),
            Tr::tr("Gives every node a unique name, based on its operator if it has none."),
            Pass::Purpose::Rewrite,
            {},
            nameNodes};
}

} // namespace graft
