#pragma once

#include "model/passes/pass.h"

namespace graft {

/// The step that takes bytes with the channels last, and does what is known about the model's pictures.
Step proposedPreprocessing(const Model& model, const InputSettings& settings);

} // namespace graft
