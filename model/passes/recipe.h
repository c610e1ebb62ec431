#pragma once

#include "model/passes/pass.h"

namespace graft {

/// Throws an Error that names the file and the place in it. Passes and options are checked when the steps run.
std::vector<Step> readRecipe(const QString& path);

void writeRecipe(const std::vector<Step>& steps, const QString& path);

/// Throws for the first step with an unknown pass or wrong options, without running any.
void checkSteps(const std::vector<Step>& steps);

} // namespace graft
