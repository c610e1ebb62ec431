#pragma once

#include "model/graph/names.h"

namespace graft {

struct Instance {
    std::vector<NodePtr> nodes;
    std::vector<TensorPtr> weights;
};

/// A copy of `body` that can stand in the place of `call`: it reads the call's inputs and gives its outputs, by
/// position. All else gets fresh names and identities. `attributes` answer the references that the call does not.
Instance instantiate(const Graph& body, const Node& call, const std::vector<Attribute>& attributes, NamePool& names);

/// Renames the values of subgraphs that hide a value of a graph around them.
Model withoutShadowing(const Model& model, NamePool& names);

} // namespace graft
