#pragma once

#include "model/graph/model.h"

namespace graft {

/// Gives each overload of a function a name of its own. ONNX Runtime tells functions apart by their names alone.
Model withoutOverloads(const Model& model);

} // namespace graft
