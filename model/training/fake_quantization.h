#pragma once

#include "model/annotations/quantized_weights.h"

namespace graft {

/// The model with a float32 initializer in the place of each weight, under the same name. It is rounded in each run, so
/// the model computes what it would with the weight stored in its own type. Small updates can so add up.
Model withFakeQuantization(Model model, const std::vector<QuantizedWeight>& weights);

} // namespace graft
