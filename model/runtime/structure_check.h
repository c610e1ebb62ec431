#pragma once

#include "model/graph/model.h"
#include "model/runtime/problem.h"

namespace graft {

/// The problems that need no knowledge of operators: names, order, cycles, tensors' data and the loss record.
Problems checkStructure(const Model& model);

} // namespace graft
