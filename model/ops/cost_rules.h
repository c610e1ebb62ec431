#pragma once

#include "model/graph/node.h"

#include <functional>

namespace graft {

/// A node with the types of the values that it reads and gives.
struct TypedNode {
    const Node& node;
    std::function<const Type&(const std::string&)> typeOf;

    const Type& input(size_t slot) const { return typeOf(node.input(slot)); }
    const Type& output(size_t slot) const { return typeOf(node.output(slot)); }
};

// Each gives a node's multiply-adds, with every named or unknown dimension counted as 1.

double convCost(const TypedNode& typed);
double convTransposeCost(const TypedNode& typed);
double matMulCost(const TypedNode& typed);
double gemmCost(const TypedNode& typed);
double recurrentCost(const TypedNode& typed);
double einsumCost(const TypedNode& typed);

} // namespace graft
