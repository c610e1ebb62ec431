#pragma once

#include "model/runtime/engine/node_facts.h"

namespace graft::engine {

/// Works out the output dimensions that ONNX's own inference left open. Throws an Error for a Reshape that cannot work.
void completeShapes(NodeFacts& facts);

struct SliceRange {
    Expression start;
    Expression length;
    int64_t step = 1;
};

/// What a Slice takes of each axis of its input.
std::vector<SliceRange> sliceRanges(const NodeFacts& facts);

} // namespace graft::engine
