#pragma once

#include "model/inputs/feed.h"
#include "model/passes/pass.h"
#include "model/passes/shapes/input_shapes.h"

namespace graft {

/// The old sizes and other ones; only one set if nothing has become dynamic.
std::vector<InputSettings> sizesToTry(const Shape& before, const Shape& after, OtherSize otherSize);

/// Why the model does not run at those sizes, or does not give what it declares; nothing if it does.
std::optional<Problem> failureAt(const Model& model, const std::vector<InputSettings>& trials, const Job& job);

/// A fault in a branch that a run at that size does not take; empty if there is none.
QString warningAboutBranches(const Model& model, const InputSettings& size, const Job& job);

/// Where a first axis of 1 has grown: a sentence on an output in which the samples affect each other. Empty if each
/// gives what it gives alone, or if that cannot be tried.
QString warningAboutSamples(const Model& before, const Model& after, const InputSettings& size, const Job& job);

} // namespace graft
