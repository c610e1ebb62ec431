#pragma once

#include "model/runtime/engine/protos.h"

namespace graft::engine {

/// The declarations that write −1 for an unknown size, each at the node that computes or first reads its value.
/// `number` is the graph's in the protocol.
std::vector<protocol::Finding> findNegativeDims(const onnx::GraphProto& graph, int number);

} // namespace graft::engine
