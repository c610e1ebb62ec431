#pragma once

#include "model/runtime/analysis.h"

namespace graft {

/// For a model with a loss: a warning at each trainable weight that the loss cannot reach, and at each node in the way.
Problems findGradientObstacles(const Model& model, const TypeTable& types, const SchemaTable& schemas);

} // namespace graft
