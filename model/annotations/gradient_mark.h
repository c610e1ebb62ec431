#pragma once

#include "model/graph/node.h"

namespace graft {

/// In a backward node's metadata: the first output of the forward node that it belongs to.
inline constexpr std::string_view gradientOfKey = "graft.gradient_of";

inline bool isBackwardNode(const Node& node) {
    return findEntry(node.metadata, gradientOfKey) != nullptr;
}

} // namespace graft
