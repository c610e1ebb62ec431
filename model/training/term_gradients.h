#pragma once

#include "model/annotations/loss_record.h"
#include "model/inspect/probe.h"

namespace graft {

/// For each of the loss's terms, the length of its gradient by all trainable weights, on the context's inputs. Throws
/// if a gradient is blocked.
std::vector<double> gradientLengthsOfTerms(const RunContext& run, const Loss& loss, const Job& job);

} // namespace graft
