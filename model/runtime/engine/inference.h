#pragma once

#include "model/runtime/engine/protos.h"

namespace graft::engine {

struct Inferred {
    protocol::CheckReply reply;
    /// A size is as a run gives it and not as ONNX's inference does, so ONNX cannot judge the declared shapes.
    bool departsFromOnnx = false;
};

/// Infers the type of every value, with ONNX's per-node inference and a symbolic layer over it. A node that fails is
/// a finding, and inference goes on past it.
Inferred inferTypes(const onnx::ModelProto& model, protocol::CheckRequest::Depth depth);

} // namespace graft::engine
