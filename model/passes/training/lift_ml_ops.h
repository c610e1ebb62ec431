#pragma once

#include "model/graph/model.h"

namespace graft {

/// Whether the model keeps weights in attributes that `lift-ml-ops` can turn into initializers.
bool hasLiftableWeights(const Model& model);

} // namespace graft
