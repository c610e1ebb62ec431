#pragma once

#include "model/annotations/loss_record.h"
#include "model/graph/builder.h"
#include "model/losses/loss_settings.h"

namespace graft {

/// The type that a loss on such a value is computed in. Squares overflow 16 bits at once: 300² does.
DataType lossElementType(DataType scored);

/// The type of the label input, for a scored value of known rank. For cross-entropy, `settings.axis` must be set, and
/// not negative.
Type labelTypeFor(const LossSettings& settings, const Type& scored);

/// Builds the reduced loss of `scored`, unscaled: [1, 1], or [N, 1] without a reduction.
Builder::Value buildDataTerm(Builder& builder, const LossSettings& settings, const std::string& scored,
                             const Type& type);

/// How a penalty on a value with a row for each sample takes the samples together.
struct SampleReduction {
    Reduction reduction = Reduction::Sum;
    /// A value whose first axis counts the samples.
    std::string rows{};
    /// The input with their weights, or empty.
    std::string weights{};
    DataType weightType = DataType::Float32;
};

/// Builds the terms of one tensor's penalty, each a scalar of type `lossType`.
std::vector<PenaltyTerm> buildPenaltyTerms(Builder& builder, const Penalty& penalty, DataType tensorType,
                                           DataType lossType, const SampleReduction& samples);

} // namespace graft
