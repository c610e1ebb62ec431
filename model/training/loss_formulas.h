#pragma once

#include "model/graph/builder.h"
#include "model/training/loss_record.h"
#include "model/training/loss_settings.h"

namespace graft {

/// The type that a loss on such a value is computed in. Squares overflow 16 bits at once: 300² does.
DataType lossElementType(DataType scored);

/// The type of the label input, for a scored value of known rank. `settings.axis` must not be negative.
Type labelTypeFor(const LossSettings& settings, const Type& scored);

/// Builds the reduced loss of `scored`, unscaled: [1, 1], or [N, 1] without a reduction.
Builder::Value buildDataTerm(Builder& builder, const LossSettings& settings, const std::string& scored,
                             const Type& type);

/// Builds the terms of one tensor's penalty, each a scalar of type `lossType`.
std::vector<PenaltyTerm> buildPenaltyTerms(Builder& builder, const Penalty& penalty, DataType tensorType,
                                           DataType lossType);

} // namespace graft
