#pragma once

#include "model/graph/item_ref.h"
#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"

namespace graft {

/// Whether an edit kept what the model computes.
struct Verdict {
    enum class Kind {
        /// The pass is meant to change the model's meaning.
        NotApplicable,
        /// The results agree within rounding, on inputs that could have shown a difference.
        Same,
        Different,
        NotChecked,
        /// Beyond rounding, but within the tolerance.
        Approximate,
    };

    Kind kind = Kind::NotApplicable;
    /// A sentence for the user; empty for NotApplicable.
    QString text{};
    /// The largest difference, relative to the largest magnitude in its part of the value.
    double largestError = 0;
    /// For Different: the first node of the result that diverges, if one could be found.
    std::optional<ItemRef> culprit{};
};

struct VerifyOptions {
    InputSettings inputs{};
    RuntimeOptions runtime{};
    /// The error that an approximation may have. Without one, only rounding may differ.
    std::optional<double> tolerance{};
    /// The step gives up precision on purpose, so it is judged as an approximation and not on extreme inputs.
    bool isLossy = false;
};

/// Runs both models on the given inputs and on generated ones, mild and hard. Compares their outputs by name, and the
/// inner values that `after` computes in another way.
Verdict compareByRunning(const Model& before, const TypeTable& typesBefore, const Model& after, const Job& job,
                         const VerifyOptions& options = {});

} // namespace graft
