#pragma once

#include "model/runtime/train_protocol.h"

/// The inside of onnx-graft-runtime, the only part of Graft that links ONNX and ONNX Runtime.
namespace graft::engine {

protocol::CheckReply check(const protocol::CheckRequest& request);
protocol::RunReply run(const protocol::RunRequest& request);
protocol::TrainReply train(protocol::TrainRequest request);
std::vector<std::string> listProviders();
std::string parse(const protocol::ParseRequest& request);
std::string print(const protocol::PrintRequest& request);
std::string bodyOf(const protocol::BodyRequest& request);
SchemaList listSchemas(const protocol::SchemaRequest& request);

} // namespace graft::engine
