#pragma once

#include "model/passes/pass.h"

namespace graft {

/// Reads a recipe, or a parameter replacement file of onnx2tf. Throws an Error that names the file and the place in it.
/// Passes and options are checked only when the steps run.
std::vector<Step> readRecipe(const QString& path);

/// The paths in the step's options of that kind.
QStringList filesNamedBy(const Step& step, OptionSpec::Kind kind);

/// The steps' attachments go to a folder beside it, "<name>.files". No file there is overwritten.
void writeRecipe(const std::vector<Step>& steps, const QString& path);

/// Throws for the first step with an unknown pass or wrong options, without running any.
void checkSteps(const std::vector<Step>& steps);

} // namespace graft
