#pragma once

#include "model/passes/convert/precision.h"

namespace graft {

/// Adds to the plan the nodes whose numbers float16 is known to spoil, whatever the inputs: arithmetic on sizes and
/// other whole numbers, and the readers of constants beyond its range. Returns notes on them. The model is sorted.
QStringList planAroundFloat16Limits(const Model& model, const TypeTable& types, const Task& task, PrecisionPlan& plan);

} // namespace graft
