#pragma once

#include "model/graph/graph_index.h"

namespace graft {

/// Marks the nodes that need no card: a weight's DequantizeLinear, and a QuantizeLinear with the DequantizeLinear nodes
/// that undo it. `order` is the execution order of a graph without cycles; `isRow` marks the nodes that are drawn as
/// rows of their readers.
std::vector<bool> findQuantizationNodes(const GraphIndex& index, const std::vector<int>& order,
                                        const std::vector<bool>& isRow);

} // namespace graft
