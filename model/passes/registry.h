#pragma once

#include "model/passes/pass.h"

namespace graft {

const std::vector<Pass>& allPasses();

/// Throws an Error that offers the nearest name.
const Pass& passNamed(const QString& name);

// One for each file below this folder.
Pass addLossPass();
Pass addPenaltyPass();
Pass addGradientsPass();
Pass removeLossPass();
Pass setTrainablePass();
Pass liftMlOpsPass();
Pass rewriteNoGradPass();
Pass removeUnusedPass();
Pass sortNodesPass();
Pass makeNamesUniquePass();
Pass nameNodesPass();
Pass inlineFunctionsPass();
std::vector<Pass> annotationPasses();
/// `simplify`, and a pass for each of its rules.
std::vector<Pass> simplifyingPasses();
Pass convertOpsetPass();
Pass convertPrecisionPass();
Pass quantizeWeightsPass();
Pass expandOpsPass();
Pass lowerDftPass();
Pass replaceOpPass();
Pass addSpectrumPass();
Pass addSignalPass();

} // namespace graft
