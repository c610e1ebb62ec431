#pragma once

#include "model/graph/model.h"

#include <set>

namespace graft {

using ValueNameSet = std::set<std::string, std::less<>>;

/// Removes the values' initializers, declarations and quantization annotations, and with `dropsInputs` the inputs of
/// those names too. Nodes are left alone.
void forgetValues(Graph& graph, const ValueNameSet& values, bool dropsInputs);

} // namespace graft
