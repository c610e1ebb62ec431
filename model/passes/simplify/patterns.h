#pragma once

#include "model/passes/simplify/sweep.h"

namespace graft {

// What several rules need.

/// False means "not provably".
bool isSameSize(const Dim& a, const Dim& b);

/// Replaces the node by a Reshape of `source` with a constant target, if one can give the node's shape.
bool replaceByReshape(Sweep& sweep, const Node& node, const std::string& source);

/// The operands of a node with two, with the constant one second if the operator commutes.
struct Operands {
    std::string variable;
    std::string constant;
};
std::optional<Operands> withConstantOperand(const Sweep& sweep, const Node& node);

} // namespace graft
