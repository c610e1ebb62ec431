#pragma once

#include "model/training/step_model.h"

namespace graft {

/// The step with the optimizer's update as nodes, for any runtime. It also takes the optimizer's state and the learning
/// rate. Its outputs are the metrics, the next value of each part of the state, and each weight's gradient.
/// `constants` replace the inputs of their names.
Model withUpdateNodes(const StepModel& step, const UpdateRule& rule, const NamedValues& constants);

} // namespace graft
