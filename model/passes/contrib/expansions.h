#pragma once

#include "model/passes/contrib/lowering.h"

namespace graft {

/// Replaces one of ONNX Runtime's own operators. Throws SkipNode if there is no expansion for the operator, or for one
/// of the node's attributes, inputs or outputs.
void expandContribOperator(Lowering& l);

// attention_expansions.cpp
void lowerAttention(Lowering& l);
void lowerQAttention(Lowering& l);
void lowerMultiHeadAttention(Lowering& l);
void lowerGroupQueryAttention(Lowering& l);
void lowerRotaryEmbedding(Lowering& l);

// block_expansions.cpp
void lowerMatMulNBits(Lowering& l);
void lowerGatherBlockQuantized(Lowering& l);

// fused_expansions.cpp
/// Gelu, BiasGelu and FastGelu.
void lowerGelu(Lowering& l);
void lowerQuickGelu(Lowering& l);
void lowerFusedMatMul(Lowering& l);
void lowerFusedGemm(Lowering& l);
void lowerFusedConv(Lowering& l);

// normalization_expansions.cpp; each with its Simplified or quantized form.
void lowerLayerNormalization(Lowering& l);
void lowerSkipLayerNormalization(Lowering& l);
void lowerEmbedLayerNormalization(Lowering& l);

// quantized_expansions.cpp
/// QuantizeLinear and DequantizeLinear.
void lowerLinearQuantization(Lowering& l);
void lowerDynamicQuantizeMatMul(Lowering& l);
void lowerMatMulIntegerToFloat(Lowering& l);
void lowerQGemm(Lowering& l);
void lowerQLinearConv(Lowering& l);
/// QLinearAdd and QLinearMul, and ONNX's QLinearMatMul.
void lowerQLinearBinary(Lowering& l);
/// QLinearSigmoid and QLinearLeakyRelu.
void lowerQLinearActivation(Lowering& l);
void lowerQLinearSoftmax(Lowering& l);
/// QLinearAveragePool and QLinearGlobalAveragePool.
void lowerQLinearPool(Lowering& l);
void lowerQLinearConcat(Lowering& l);
void lowerQLinearWhere(Lowering& l);

} // namespace graft
