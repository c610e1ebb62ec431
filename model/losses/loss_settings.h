#pragma once

#include "model/annotations/score.h"

#include <string>

namespace graft {

/// Adds l1 Σ|w| + l2 Σw² for one tensor.
struct Penalty {
    std::string tensor;
    double l1 = 0;
    double l2 = 0;
};

using Penalties = std::vector<Penalty>;

/// The defaults here are those of recipes and of the dialog.
struct LossSettings {
    Score score = Score::SquaredError;
    /// The output or intermediate value to score.
    std::string output{};
    std::string lossName = "loss";
    std::string labelName = "label";
    /// Empty for no sample weights.
    std::string weightName{};
    /// If absent, that of the loss that it is added to, or else the score's own.
    std::optional<Reduction> reduction{};
    double l1Weight = 0.5;
    double l2Weight = 0.5;
    double delta = 1;
    double eps = 1e-6;
    /// Of the classes. If absent, that of a Softmax or a convolution before the output, or else the last.
    std::optional<int64_t> axis{};
    Penalties penalties{};
    bool keepOutputs = true;
    /// An existing loss to add this one to, or empty.
    std::string addTo{};
    double scale = 1;

    Reduction effectiveReduction() const { return reduction.value_or(infoOf(score).reduction); }
};

} // namespace graft
