#pragma once

#include "model/passes/pass.h"

namespace graft {

const std::vector<Pass>& allPasses();

/// Throws an Error that offers the nearest name.
const Pass& passNamed(const QString& name);

/// The registry: a line for each function that makes ONE pass, or SEVERAL.
#define GRAFT_PASS_MAKERS(ONE, SEVERAL)                                                                                \
    ONE(addLossPass)                                                                                                   \
    ONE(addPenaltyPass)                                                                                                \
    ONE(setTrainablePass)                                                                                              \
    ONE(liftMlOpsPass)                                                                                                 \
    ONE(rewriteNoGradPass)                                                                                             \
    ONE(removeUnusedPass)                                                                                              \
    ONE(sortNodesPass)                                                                                                 \
    ONE(makeNamesUniquePass)                                                                                           \
    ONE(setShapePass)                                                                                                  \
    ONE(extractPass)                                                                                                   \
    ONE(replaceParameterPass)                                                                                          \
    ONE(nameNodesPass)                                                                                                 \
    ONE(inlineFunctionsPass)                                                                                           \
    ONE(convertOpsetPass)                                                                                              \
    ONE(convertPrecisionPass)                                                                                          \
    ONE(quantizeWeightsPass)                                                                                           \
    ONE(expandOpsPass)                                                                                                 \
    ONE(lowerDftPass)                                                                                                  \
    ONE(replaceOpPass)                                                                                                 \
    ONE(addSpectrumPass)                                                                                               \
    ONE(addSignalPass)                                                                                                 \
    ONE(addGradientsPass)                                                                                              \
    ONE(replaceModelPass)                                                                                              \
    ONE(removeLossPass)                                                                                                \
    SEVERAL(simplifyingPasses)                                                                                         \
    SEVERAL(annotationPasses)                                                                                          \
    SEVERAL(addNodePasses)                                                                                             \
    SEVERAL(wiringPasses)                                                                                              \
    SEVERAL(removalPasses)                                                                                             \
    SEVERAL(nodePropertyPasses)                                                                                        \
    SEVERAL(renamingPasses)                                                                                            \
    SEVERAL(interfacePasses)                                                                                           \
    SEVERAL(tensorPasses)                                                                                              \
    SEVERAL(transposePasses)                                                                                           \
    SEVERAL(joiningPasses)                                                                                             \
    SEVERAL(modelInfoPasses)                                                                                           \
    SEVERAL(fixPasses)

#define GRAFT_DECLARE_ONE(maker) Pass maker();
#define GRAFT_DECLARE_SEVERAL(maker) std::vector<Pass> maker();
GRAFT_PASS_MAKERS(GRAFT_DECLARE_ONE, GRAFT_DECLARE_SEVERAL)

} // namespace graft
