#pragma once

#include "model/passes/apply.h"
#include "model/recovery/journal.h"

namespace graft::recovery {

/// A model and a history that was worked out on it.
struct Replay {
    ModelPtr base;
    std::vector<AppliedStep> steps{};
    /// Why the next step could not be made; empty if all were.
    QString failure{};
    /// What is wrong with the steps that were kept although they change the results.
    QStringList doubts{};
};

/// What becomes of a rewrite whose verdict is Different.
enum class OnDifference { Stop, Keep };

/// As many of the steps as can be made.
Replay replay(ModelPtr base, const std::vector<Step>& steps, Verification verification, const Job& job,
              OnDifference onDifference = OnDifference::Stop);

struct Restored {
    Replay history;
    /// The logged steps that `history.base` already has.
    int skippedSteps = 0;
    /// The file that the edits were made on has changed, and no copy of it was kept.
    bool isOnAnotherVersion = false;
};

/// Throws if there is no model to start from.
Restored restore(const RecoveredDocument& recovered, const Job& job);

} // namespace graft::recovery
