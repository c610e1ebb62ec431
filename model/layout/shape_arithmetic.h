#pragma once

#include "model/graph/graph_index.h"

namespace graft {

/// Marks the nodes that only compute shapes, indices and axes: from Shape, Size and small integer constants.
/// `order` is the graph's execution order.
std::vector<bool> findShapeArithmetic(const GraphIndex& index, const std::vector<int>& order);

} // namespace graft
