#pragma once

#include "model/graph/model.h"

#include <unordered_map>

namespace graft {

/// The elements of a model's weights, as findWeights() tells them from other tensors. A packed weight counts by its
/// elements, and one that is stored twice counts once: a tied embedding, or the same weight in two branches.
struct Parameters {
    int64_t total = 0;
    /// In each graph, a weight belongs to the first node that computes with it. A node with subgraphs, or one that
    /// calls a function, has the weights inside. So the nodes of a graph add up to all that the graph uses.
    std::unordered_map<NodeId, int64_t> byNode{};

    int64_t of(NodeId node) const;
};

/// Takes linear time, and reads only samples of a few tensors.
Parameters countParameters(const Model& model);

} // namespace graft
