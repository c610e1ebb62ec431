#pragma once

#include "model/graph/model.h"

namespace graft {

/// The Dropout and BatchNormalization nodes that run in training mode, or may, each with its graph.
std::vector<std::pair<const Graph*, NodePtr>> nodesInTrainingMode(const Model& model);

/// With those nodes in inference mode. It keeps all inputs, and all names.
Model inInferenceMode(const Model& model);

} // namespace graft
