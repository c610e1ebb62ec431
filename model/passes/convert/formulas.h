#pragma once

#include "model/passes/node_rewriter.h"

namespace graft {

// Graft's own formulas, for operators that ONNX defines by no body, or by one that overflows, cancels or gives NaN
// where the operator does not. Each builds the node's replacement, and binds all of its outputs.

/// False if there is no formula for the node's operator.
bool expandByFormula(NodeRewrite& rewrite);

void expandSoftplus(NodeRewrite& rewrite);
/// Elu, Selu and Celu.
void expandExponentialUnit(NodeRewrite& rewrite);
/// LayerNormalization and RMSNormalization.
void expandLayerNormalization(NodeRewrite& rewrite);
void expandGroupNormalization(NodeRewrite& rewrite);
void expandMeanVarianceNormalization(NodeRewrite& rewrite);
void expandAttention(NodeRewrite& rewrite);

/// The type in which to take sums of a float type's values: float32 for those of 16 bits.
DataType accumulatorFor(DataType type);
/// The greatest finite number of a float type.
double maxFloatOf(DataType type);

} // namespace graft
