#pragma once

#include "model/inputs/feed.h"
#include "model/passes/pass.h"
#include "model/passes/shapes/input_shapes.h"

namespace graft {

/// The input sizes at which to run the changed model: the old ones and others, or just one set if nothing has become
/// dynamic.
std::vector<InputSettings> sizesToTry(const Shape& before, const Shape& after, OtherSize otherSize);

/// Why the model does not run at those sizes, or does not give what it declares; nothing if it does.
std::optional<Problem> failureAt(const Model& model, const std::vector<InputSettings>& trials, const Job& job);

/// A warning about a shape error in a branch that a run at that size does not take; empty if there is none.
QString warningAboutBranches(const Model& model, const InputSettings& size, const Job& job);

/// For a batch size that has grown from 1: a warning that names an output in which the samples of a batch affect each
/// other. Empty if each sample gives the same result as alone, or if that cannot be tested.
QString warningAboutSamples(const Model& before, const Model& after, const InputSettings& size, const Job& job);

} // namespace graft
