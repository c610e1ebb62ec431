#pragma once

#include "model/feed/feed.h"

namespace graft {

/// Whether an edit kept what the model computes.
struct Verdict {
    enum class Kind {
        /// The pass is meant to change the model's meaning.
        NotApplicable,
        Same,
        Different,
        NotChecked,
    };

    Kind kind = Kind::NotApplicable;
    /// A sentence for the user; empty for NotApplicable.
    QString text{};
    /// The largest difference, relative to its output's largest magnitude.
    double largestError = 0;
};

/// Runs both models on the same generated inputs, and compares the outputs that they share by name.
Verdict compareByRunning(const Model& before, const TypeTable& typesBefore, const Model& after, const Job& job);

} // namespace graft
