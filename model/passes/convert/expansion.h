#pragma once

#include "model/passes/node_rewriter.h"

namespace graft {

/// Spells out the matching nodes with simpler operators, and then those that match among the new ones.
PassResult expandOperators(const Model& model, PassContext& context, const std::function<bool(const Node&)>& matches);

} // namespace graft
