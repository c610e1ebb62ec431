#pragma once

#include "model/runtime/analysis.h"
#include "model/verify/bounded_session.h"

namespace graft {

/// Whether runtimes approximate the node's function with a fixed absolute error, as they do Sigmoid and Tanh. A small
/// result then has a large relative error.
bool saturates(const Node* node);

/// Measures a model's own rounding noise: runs it a few times on each of the `inputs`, with their floats and the
/// results of its inexact operators moved in their last bits. `take` gets the position of the inputs and the model's
/// outputs, for each run that succeeds.
void runWithNoise(const Model& model, const TypeTable& types, const std::vector<ValueLookup>& inputs,
                  const RuntimeOptions& runtime, const Job& job,
                  const std::function<void(size_t, const NamedValues&)>& take);

} // namespace graft
