#pragma once

#include "model/graph/model.h"

#include <set>

namespace graft {

using TensorNames = std::set<std::string, std::less<>>;

/// The float initializers of the graph, less those that serve only as settings or statistics, unless the user has
/// chosen otherwise.
TensorNames trainableTensors(const Graph& graph);

/// Stores the user's choice in the tensor's own metadata, where it follows renames by itself.
Tensor withTrainableChoice(Tensor tensor, bool trainable);

} // namespace graft
