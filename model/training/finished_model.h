#pragma once

#include "model/inputs/input_settings.h"
#include "model/passes/pass.h"

namespace graft {

/// The model as it leaves Graft: with what prepares its inputs inside and, unless `lossToRemove` is empty, without its
/// loss.
PassResult finishedModel(const Model& trained, const std::string& lossToRemove, const InputSettings& inputs,
                         const Job& job);

} // namespace graft
