#pragma once

#include "model/runtime/engine/protos.h"

namespace graft::engine {

/// Infers the type of every value, with ONNX's per-node inference and a symbolic layer over it. A node that fails is
/// a finding, and inference goes on past it.
protocol::CheckReply inferTypes(const onnx::ModelProto& model, protocol::CheckRequest::Depth depth);

} // namespace graft::engine
