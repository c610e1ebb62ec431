#pragma once

#include "model/feed/input_settings.h"
#include "model/graph/item_ref.h"
#include "model/runtime/analysis.h"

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
    /// For Different: the first node of the result that diverges, if one could be found.
    std::optional<ItemRef> culprit{};
};

struct Yardstick {
    InputSettings inputs{};
    RuntimeOptions runtime{};
    /// Absent for what rounding in the outputs' own types explains.
    std::optional<double> tolerance{};
};

/// Runs both models on the given inputs, and again on generated ones of other sizes, and compares the outputs by name.
Verdict compareByRunning(const Model& before, const TypeTable& typesBefore, const Model& after, const Job& job,
                         const Yardstick& yardstick = {});

} // namespace graft
