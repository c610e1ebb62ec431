#pragma once

#include "model/passes/convert/precision.h"

namespace graft {

/// The CPU computes float16 in float32, so a run of the result would not overflow where a GPU does. This runs the
/// original with its constants limited as the result's are, and measures every node. Throws if it does not run.
std::optional<Verdict> findFloat16Overflow(const Model& model, const PrecisionPlan& plan, PassContext& context);

} // namespace graft
