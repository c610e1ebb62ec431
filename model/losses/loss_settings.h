#pragma once

#include "model/annotations/score.h"

#include <string>

namespace graft {

/// Adds l1 Σ|w| + l2 Σw² + scale × formula, for one tensor w. A formula needs no tensor.
struct Penalty {
    std::string tensor;
    double l1 = 0;
    double l2 = 0;
    QString formula{};
    double scale = 1;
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
    ScoreOptions options{};
    /// Of the classes. If absent, that of a Softmax or a convolution before the output, or else the last.
    std::optional<int64_t> axis{};
    Penalties penalties{};
    bool keepOutputs = true;
    /// An existing loss to add this one to, or empty.
    std::string addTo{};
    double scale = 1;
    /// A value of the model that serves as the label, instead of a new input.
    std::string labelFrom{};
    /// The attention mask of `labelFrom`, or empty.
    std::string mask{};
    /// The file of the model whose output is the label.
    QString teacher{};

    bool addsLabelInput() const { return labelFrom.empty() && teacher.isEmpty() && takesLabel(score, options); }
    Reduction effectiveReduction() const { return reduction.value_or(infoOf(score).reduction); }
};

} // namespace graft
