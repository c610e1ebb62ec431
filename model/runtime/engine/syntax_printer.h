#pragma once

#include <onnx/onnx_pb.h>

#include <string>

namespace graft::engine {

/// ONNX's text syntax, with floats to so many digits. Unlike ONNX's printer alone, it writes every tensor in a way that
/// ONNX's parser reads.
std::string printSyntax(onnx::ModelProto model, int digits);

} // namespace graft::engine
