#pragma once

#include "model/annotations/loss_record.h"

namespace graft {

/// Version 1 of the record does not have the options of its scores, so they are read from the constants in the graph.
void recoverScoreOptions(Loss& loss, const GraphIndex& index);

} // namespace graft
