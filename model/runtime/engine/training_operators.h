#pragma once

#include <onnxruntime_cxx_api.h>

namespace graft::engine {

/// Gives a session the operators of model/runtime/training_kernels.h.
void addTrainingOperators(Ort::SessionOptions& options);

} // namespace graft::engine
