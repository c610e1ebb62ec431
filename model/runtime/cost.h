#pragma once

#include "model/graph/estimate.h"
#include "model/graph/model.h"
#include "model/graph/size_formula.h"

#include <unordered_map>
#include <unordered_set>

namespace graft {

class TypeTable;

using MultiplyAdds = std::unordered_map<NodeId, double>;

/// The multiply-adds of convolutions, matrix products, attention and recurrent layers in one run.
struct Cost {
    /// Incomplete until it has been counted.
    Estimate total = Estimate::atLeast(0);
    /// A node with subgraphs, or one that calls a function, has what is inside. Nodes that cost nothing have no entry.
    MultiplyAdds byNode{};
    /// The nodes whose number leaves something out.
    std::unordered_set<NodeId> incomplete{};
    /// The operators that the total leaves out, wholly or in part, and those among them that only lack a shape.
    std::set<std::string> uncounted{};
    std::set<std::string> ofUnknownShape{};
    /// For each If, the branch that is counted: the one that the sizes select in a merged decoder, or the costlier one.
    std::unordered_map<NodeId, GraphId> branches{};

    Estimate of(NodeId node) const;
};

/// The body of a loop counts once, and leaves the total incomplete.
Cost countMultiplyAdds(const Model& model, const TypeTable& types, const DimSizes& sizes);

} // namespace graft
