#pragma once

#include "model/passes/quantize/calibration.h"

namespace graft {

/// Values become uint8 between a QuantizeLinear and a DequantizeLinear, weights int8 with a scale for each channel, and
/// biases int32. The layers themselves stay, and a runtime fuses each with the nodes around it.
Model withStaticQuantization(const QuantizationPlan& plan, const ValueRanges& ranges, const Task& task);

/// Matrix products round their input anew at each run, and embeddings are stored as int8.
Model withDynamicQuantization(const QuantizationPlan& plan, const Task& task);

} // namespace graft
