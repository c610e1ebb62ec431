#include "model/passes/registry.h"

namespace graft {

const std::vector<Pass>& allPasses() {
    static const std::vector<Pass> passes = {
        addLossPass(),       addPenaltyPass(),   setTrainablePass(), liftMlOpsPass(),
        rewriteNoGradPass(), removeUnusedPass(), sortNodesPass(),    makeNamesUniquePass(),
    };
    return passes;
}

const Pass& passNamed(const QString& name) {
    QStringList names;
    for (const Pass& pass : allPasses()) {
        if (pass.name == name)
            return pass;
        names << pass.name;
    }
    throw Error(Tr::tr("Unknown pass '%1'. Did you mean '%2'?"), name, nearestOf(name, names));
}

} // namespace graft
