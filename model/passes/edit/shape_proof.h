#pragma once

#include "model/feed/feed.h"
#include "model/passes/pass.h"

namespace graft {

/// The old sizes and other ones; only one set if nothing has become dynamic.
std::vector<InputSettings> sizesToTry(const Shape& before, const Shape& after);

/// Why the model does not run at those sizes, or does not give what it declares; nothing if it does.
std::optional<Problem> failureAt(const Model& model, const std::vector<InputSettings>& trials, const Job& job);

/// What a run at the other size does not show: faults in branches that it did not take and, where a first axis of 1
/// has grown, samples that affect each other. Neither has to be a mistake.
QStringList doubtsAbout(const Model& before, const Model& after, const InputSettings& otherSize, const Job& job);

} // namespace graft
