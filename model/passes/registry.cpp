#include "model/passes/registry.h"

#include "model/passes/edit/edit_passes.h"

namespace graft {

const std::vector<Pass>& allPasses() {
    static const std::vector<Pass> passes = [] {
        std::vector<Pass> all{addLossPass(),         addPenaltyPass(),   setTrainablePass(),     liftMlOpsPass(),
                              rewriteNoGradPass(),   removeUnusedPass(), sortNodesPass(),        makeNamesUniquePass(),
                              setShapePass(),        extractPass(),      replaceParameterPass(), nameNodesPass(),
                              inlineFunctionsPass(), convertOpsetPass(), convertPrecisionPass(), quantizeWeightsPass(),
                              expandOpsPass(),       lowerDftPass(),     replaceOpPass(),        addSpectrumPass(),
                              addSignalPass(),       addGradientsPass(), removeLossPass()};
        for (const auto family : {simplifyingPasses, annotationPasses, addNodePasses, wiringPasses, removalPasses,
                                  nodePropertyPasses, renamingPasses, interfacePasses, tensorPasses, transposePasses,
                                  joiningPasses, modelInfoPasses, mendingPasses})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }();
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
