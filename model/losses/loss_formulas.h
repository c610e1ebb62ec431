#pragma once

#include "model/annotations/loss_record.h"
#include "model/losses/formula_builder.h"
#include "model/losses/loss_settings.h"

namespace graft {

/// The type that a loss on such a value is computed in. Squares overflow 16 bits at once: 300² does.
DataType lossElementType(DataType scored);

/// The type of the label, for a scored value of known rank. With class numbers, `settings.axis` must be set, and not
/// negative.
Type labelTypeFor(const LossSettings& settings, const Type& scored);

/// What a data term is computed from.
struct TermOperands {
    /// Its `hasRows` matters only for Score::Value.
    FormulaOperand scored;
    /// In the shape of labelTypeFor(); without a value if the score takes none.
    FormulaOperand label{};
    /// For Score::Formula.
    const BoundFormula* formula = nullptr;
};

/// Builds the reduced loss, unscaled: [1, 1], or [N, 1] without a reduction.
Builder::Value buildDataTerm(Builder& builder, const LossSettings& settings, const TermOperands& operands);

/// The score as a formula that the user can start from. `holdsProbabilities` tells how y is scaled.
QString formulaOfScore(Score score, const ScoreOptions& options, bool holdsProbabilities, int64_t classAxis = -1);

/// How a penalty on a value with a row for each sample takes the samples together.
struct SampleReduction {
    Reduction reduction = Reduction::Sum;
    /// A value whose first axis counts the samples.
    std::string rows{};
    /// The input with their weights, or empty.
    std::string weights{};
    DataType weightType = DataType::Float32;
};

/// The sum of the elements, or their mean over the samples, as a scalar.
Builder::Value sumOverSamples(Builder& builder, const Builder::Value& elements, DataType real,
                              const SampleReduction& samples);

} // namespace graft
