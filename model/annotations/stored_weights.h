#pragma once

#include "model/annotations/tensor_uses.h"

namespace graft {

/// The tensors of one graph that training has produced, frozen or not: float and quantized ones, in initializers and in
/// Constant nodes. Each is named after its value. Scales, zero points, computed tables, masks and sizes are left out.
std::vector<TensorPtr> findWeights(const Model& model, const GraphIndex& index, const GraphUses& uses);

/// The model with the float weights in its main graph's Constant nodes as initializers, which can be trained.
/// It keeps its very graph if there are none.
Model withConstantWeightsLifted(Model model);

} // namespace graft
