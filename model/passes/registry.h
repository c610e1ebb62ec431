#pragma once

#include "model/passes/pass.h"

namespace graft {

const std::vector<Pass>& allPasses();

/// Throws an Error that offers the nearest name.
const Pass& passNamed(const QString& name);

/// The registry, in the order in which users see the passes. Each line names the function that makes ONE pass; it is
/// in the file named after that pass. Only the rules of `simplify`, each of which is a pass too, come as SEVERAL.
#define GRAFT_PASS_MAKERS(ONE, SEVERAL)                                                                                \
    ONE(addLossPass)                                                                                                   \
    ONE(addPenaltyPass)                                                                                                \
    ONE(setTrainablePass)                                                                                              \
    ONE(replaceHeadPass)                                                                                               \
    ONE(denseNetworkPass)                                                                                              \
    ONE(addLoraPass)                                                                                                   \
    ONE(mergeLoraPass)                                                                                                 \
    ONE(liftMlOpsPass)                                                                                                 \
    ONE(rewriteNoGradPass)                                                                                             \
    ONE(removeUnusedPass)                                                                                              \
    ONE(sortNodesPass)                                                                                                 \
    ONE(makeNamesUniquePass)                                                                                           \
    ONE(setShapePass)                                                                                                  \
    ONE(fixDimsPass)                                                                                                   \
    ONE(keepBranchPass)                                                                                                \
    ONE(extractPass)                                                                                                   \
    ONE(replaceParameterPass)                                                                                          \
    ONE(nameNodesPass)                                                                                                 \
    ONE(inlineFunctionsPass)                                                                                           \
    ONE(convertOpsetPass)                                                                                              \
    ONE(convertPrecisionPass)                                                                                          \
    ONE(quantizePass)                                                                                                  \
    ONE(addPreprocessingPass)                                                                                          \
    ONE(addTopKPass)                                                                                                   \
    ONE(removeLayerPass)                                                                                               \
    ONE(replacePatternPass)                                                                                            \
    ONE(inEveryBlockPass)                                                                                              \
    ONE(moveTransposesPass)                                                                                            \
    ONE(quantizeWeightsPass)                                                                                           \
    ONE(dequantizePass)                                                                                                \
    ONE(lowerContribOpsPass)                                                                                           \
    ONE(expandOpsPass)                                                                                                 \
    ONE(lowerDftPass)                                                                                                  \
    ONE(replaceOpPass)                                                                                                 \
    ONE(addSpectrumPass)                                                                                               \
    ONE(addSignalPass)                                                                                                 \
    ONE(addGradientsPass)                                                                                              \
    ONE(addExplanationPass)                                                                                            \
    ONE(replaceModelPass)                                                                                              \
    ONE(removeLossPass)                                                                                                \
    ONE(editLossPass)                                                                                                  \
    ONE(inferenceModePass)                                                                                             \
    SEVERAL(simplifyingPasses)                                                                                         \
    ONE(storeShapesPass)                                                                                               \
    ONE(stripShapesPass)                                                                                               \
    ONE(stripDocStringsPass)                                                                                           \
    ONE(addNodePass)                                                                                                   \
    ONE(changeOpPass)                                                                                                  \
    ONE(connectPass)                                                                                                   \
    ONE(connectOutputPass)                                                                                             \
    ONE(deletePass)                                                                                                    \
    ONE(bypassPass)                                                                                                    \
    ONE(setAttributePass)                                                                                              \
    ONE(setNodePass)                                                                                                   \
    ONE(renamePass)                                                                                                    \
    ONE(prefixNamesPass)                                                                                               \
    ONE(addInputPass)                                                                                                  \
    ONE(addWeightPass)                                                                                                 \
    ONE(addOutputPass)                                                                                                 \
    ONE(retypePass)                                                                                                    \
    ONE(reorderPass)                                                                                                   \
    ONE(inputToWeightPass)                                                                                             \
    ONE(weightToInputPass)                                                                                             \
    ONE(setTensorPass)                                                                                                 \
    ONE(setTensorsPass)                                                                                                \
    ONE(setCellPass)                                                                                                   \
    ONE(fillTensorPass)                                                                                                \
    ONE(castTensorPass)                                                                                                \
    ONE(transposeIoPass)                                                                                               \
    ONE(insertTransposePass)                                                                                           \
    ONE(mergePass)                                                                                                     \
    ONE(pastePass)                                                                                                     \
    ONE(duplicatePass)                                                                                                 \
    ONE(setInfoPass)                                                                                                   \
    ONE(castInitializersPass)                                                                                          \
    ONE(refreshShapesPass)                                                                                             \
    ONE(importOpsetsPass)

#define GRAFT_DECLARE_ONE(maker) Pass maker();
#define GRAFT_DECLARE_SEVERAL(maker) std::vector<Pass> maker();
GRAFT_PASS_MAKERS(GRAFT_DECLARE_ONE, GRAFT_DECLARE_SEVERAL)

} // namespace graft
