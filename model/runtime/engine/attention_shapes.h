#pragma once

#include "model/runtime/engine/shape_rules.h"

namespace graft::engine {

// The output shapes of the attention operators, with their KV caches.

/// ONNX's own Attention.
OutputShapes standardAttentionShapes(const NodeFacts& facts);
/// Those of ONNX Runtime that project their input themselves.
OutputShapes projectingAttentionShapes(const NodeFacts& facts);
OutputShapes multiHeadAttentionShapes(const NodeFacts& facts);
OutputShapes packedMultiHeadAttentionShapes(const NodeFacts& facts);
OutputShapes groupQueryAttentionShapes(const NodeFacts& facts);
/// SparseAttention and PagedAttention, which write into the cache that they are given.
OutputShapes inPlaceAttentionShapes(const NodeFacts& facts);
OutputShapes linearAttentionShapes(const NodeFacts& facts);

} // namespace graft::engine
