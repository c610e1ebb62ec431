#pragma once

#include "model/runtime/engine/node_facts.h"

namespace graft::engine {

/// Works out the output dimensions that ONNX's own inference left open. Throws an Error for a Reshape that cannot work.
void completeShapes(NodeFacts& facts);

/// One shape for each output, or for the first few.
using OutputShapes = std::vector<Expressions>;

/// Fills in what is still open in the outputs' shapes.
void fillShapes(NodeFacts& facts, const OutputShapes& shapes);

Expressions broadcastShapes(Symbols& symbols, Expressions a, Expressions b);
/// As MatMul gives it.
Expressions productShape(Symbols& symbols, const Expressions& a, const Expressions& b);
/// For a node of another domain whose inputs and attributes are those of a standard operator.
Expressions shapeByStandardRule(std::string_view opType, const NodeFacts& facts);

struct SliceRange {
    Expression start;
    Expression length;
    int64_t step = 1;
};

/// What a Slice takes of each axis of its input.
std::vector<SliceRange> sliceRanges(const NodeFacts& facts);

} // namespace graft::engine
