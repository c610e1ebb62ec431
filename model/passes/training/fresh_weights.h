#pragma once

#include "model/graph/model.h"

namespace graft {

/// Numbers that are uniform from −bound to bound. The same name and seed give the same ones.
Array uniformWeights(const std::string& name, DataType type, const Sizes& dims, double bound, uint64_t seed = 0);

/// Adds a trainable initializer, and lists it as an input if the model's version asks for that.
void addTrainableWeight(Graph& graph, const Model& model, const std::string& name, Array elements);

} // namespace graft
