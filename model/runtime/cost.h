#pragma once

#include "model/graph/model.h"

#include <unordered_map>

namespace graft {

class TypeTable;

using MultiplyAdds = std::unordered_map<NodeId, double>;

/// Of convolutions, matrix products and recurrent layers, with each named or unknown dimension counted as 1. A node
/// with subgraphs, or one that calls a function, counts what is inside once. Other nodes have no entry.
MultiplyAdds countMultiplyAdds(const Model& model, const TypeTable& types);

} // namespace graft
