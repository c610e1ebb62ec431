#pragma once

#include "model/runtime/protocol.h"

#include <onnx/onnx_pb.h>

#include <unordered_map>

namespace graft::engine {

using OpsetMap = std::unordered_map<std::string, int>;
using Nodes = google::protobuf::RepeatedPtrField<onnx::NodeProto>;
using Declarations = google::protobuf::RepeatedPtrField<onnx::ValueInfoProto>;

/// A graph or a function's body.
struct Body {
    const Nodes* nodes = nullptr;
    /// Null for a function's body.
    const onnx::GraphProto* graph = nullptr;
    /// The function that it is, or is in.
    const onnx::FunctionProto* function = nullptr;
};

/// In the order of forEachGraph, by which the protocol numbers them.
std::vector<Body> bodiesOf(const onnx::ModelProto& model);

onnx::ModelProto parseModel(const std::string& bytes);
/// An arena frees a large model at once, and not node by node while the answer waits.
const onnx::ModelProto& parseModel(const std::string& bytes, google::protobuf::Arena& arena);
OpsetMap opsetMap(const google::protobuf::RepeatedPtrField<onnx::OperatorSetIdProto>& imports);
const std::string& domainOf(const onnx::NodeProto& node);

Type toType(const onnx::TypeProto& type);
onnx::TypeProto tensorTypeProto(int32_t element, const google::protobuf::RepeatedField<int64_t>& dims);

/// ONNX's message on one line, without its tags and its dump of the node.
QString tidyOnnxMessage(const std::exception& error);

} // namespace graft::engine
