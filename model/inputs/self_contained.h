#pragma once

#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The model with all that prepares its pictures, texts or sounds in its own metadata, so that it needs neither the
/// files beside it nor these settings. docs/fine-tuning.md gives the format.
Model selfContained(Model model, const TypeTable& types, const InputSettings& settings);

} // namespace graft
