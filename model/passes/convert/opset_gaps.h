#pragma once

#include "model/passes/node_rewriter.h"

namespace graft {

// What one node says at its own opset, and takes several at the builder's.

/// A Reshape in which a 0 of the target is the size 0. Before opset 14 it would copy a size of `x`.
Builder::Value reshapedLiterally(Builder& b, const Builder::Value& x, const Builder::Value& target);

/// The node, a Reshape with allowzero, before opset 14.
Builder::Value reshapeWithoutAllowZero(NodeRewrite& rewrite);

/// The node, a Max, Min, Sum or Mean, at opset 7, where those do not broadcast.
Builder::Value variadicWithoutBroadcasting(NodeRewrite& rewrite);

/// The node, a Resize of opset 10 to the nearest element, from opset 11 on. It rounds up along the axes that shrink,
/// and down along the others.
Builder::Value nearestResizeOfOpset10(NodeRewrite& rewrite);

} // namespace graft
