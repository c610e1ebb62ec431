#pragma once

#include "model/feed/input_settings.h"
#include "model/graph/run_value.h"
#include "model/runtime/analysis.h"

namespace graft {

/// Adds a value for each input that needs one and is not `given`, with the sizes of the given ones. Without a generator
/// of the user's it is a valid one: indices and labels in range, masks of ones, positive sample weights, and standard
/// normal floats. An input's values depend only on the seed, its name and its type.
NamedValues completeInputs(NamedValues given, const Model& model, const TypeTable& types, const InputSettings& settings,
                           const Job& job);

} // namespace graft
