#pragma once

#include "model/runtime/engine/node_facts.h"

#include <onnx/defs/schema.h>

namespace graft::engine {

/// Works out the outputs' types and shapes for one of ONNX Runtime's own operators. Throws for inputs that it cannot
/// take.
void inferContribNode(NodeFacts& facts, const onnx::OpSchema& schema);

} // namespace graft::engine
