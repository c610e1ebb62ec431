#pragma once

#include "model/runtime/engine/node_facts.h"

#include <array>

namespace graft::engine {

// The output shapes of operators that slide a window.

inline constexpr auto poolingOperators = std::to_array<const char*>({"MaxPool", "AveragePool", "LpPool"});

Expressions convolutionShape(const NodeFacts& facts);
Expressions convTransposeShape(const NodeFacts& facts);
Expressions poolingShape(const NodeFacts& facts);

// The same for operators that keep their inputs in other slots or layouts. All shapes have the channels second.
Expressions convolvedShape(const NodeFacts& facts, Expressions input, const Expressions& weights);
Expressions pooledShape(const NodeFacts& facts, Expressions input);

/// Before opset 22, ONNX's inference counts a pooling's last window even if it starts in the padding, which no run
/// does. Puts in the sizes of a run, and returns whether they differ.
bool recountPoolingWindows(NodeFacts& facts);

} // namespace graft::engine
