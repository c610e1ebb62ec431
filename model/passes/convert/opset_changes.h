#pragma once

#include "model/passes/node_rewriter.h"

namespace graft {

/// Builds the node as the builder's opset needs it, for the same meaning as at `from`. Throws SkipNode, with the
/// reason, if that opset cannot say the same.
void adaptToOpset(NodeRewrite& rewrite, int64_t from, const SchemaTable& sources, const SchemaTable& targets);

/// The operator that stands for this one at the opset: Resize for Upsample, and the like.
std::string operatorAt(const Node& node, int64_t opset);

} // namespace graft
