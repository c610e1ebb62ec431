#pragma once

#include "model/passes/pass.h"

namespace graft {

/// The relative error to allow where activations are rounded to 8 bits on only one side of a rewrite, or differently.
inline constexpr double activationRoundingTolerance = 0.2;

/// The nodes whose operators only ONNX Runtime has: those of its domains, and those that it adds to the standard one.
std::unordered_set<NodeId> contribNodesOf(const Model& model);

/// Replaces the matching ones among those by standard operators. It sets a tolerance if one of them rounds activations.
PassResult lowerContribOperators(const Model& model, PassContext& context,
                                 const std::function<bool(const Node&)>& matches);

Model withoutUnusedContribImports(Model model);

} // namespace graft
