#pragma once

#include "model/passes/pass.h"

// Which of a document's edits a file lacks, after another program has touched, changed or exported it anew.

namespace graft::recovery {

/// A version of the model that the file may have come from.
struct KnownVersion {
    ModelPtr model;
    /// How many of the history's steps it has. Nothing for one that has steps which were undone since.
    std::optional<size_t> steps;
};

struct ReplayStart {
    /// The steps before this one are not to be made again.
    size_t step = 0;
    /// False if the file may lack some of those.
    bool isCertain = true;
};

/// `versions` are the model as it was opened and then as each save wrote it, and `current` is what all `steps` give.
/// Only the parts in which those differ are looked at. In doubt, no step is repeated that would act twice.
ReplayStart replayStartFor(const Model& file, const std::vector<KnownVersion>& versions, const ModelPtr& current,
                           const std::vector<Step>& steps, const Task& task);

} // namespace graft::recovery
