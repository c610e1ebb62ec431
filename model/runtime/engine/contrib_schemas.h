#pragma once

#include "model/runtime/engine/protos.h"

#include <onnx/defs/schema.h>

namespace graft::engine {

/// The operators that ONNX Runtime adds to a domain. They are kept out of ONNX's registry, which stands for the
/// standard.
std::vector<const onnx::OpSchema*> contribSchemasOf(std::string_view domain);

/// Null if the operator is none of ONNX Runtime's, or if ONNX defines it at this opset.
const onnx::OpSchema* contribSchemaOf(const onnx::NodeProto& node, int opset);

/// Whether the pass lower-contrib-ops has a rule for the operator.
bool hasStandardForm(const onnx::OpSchema& schema);

/// Whether all operators of the domain are ONNX Runtime's.
bool isContribDomain(std::string_view domain);

} // namespace graft::engine
