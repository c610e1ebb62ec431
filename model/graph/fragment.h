#pragma once

#include "model/graph/item_ref.h"
#include "model/graph/model.h"

#include <functional>

namespace graft {

/// The items of one graph as a model of their own, with the weights, constants and functions that their nodes use.
/// What else they read becomes its inputs, and what leaves them its outputs.
Model fragmentOf(const Model& model, GraphId graph, const std::set<ItemRef>& items,
                 const std::function<Type(const std::string&)>& typeOf);

/// An empty model at an opset that ONNX Runtime can run.
Model emptyModel();
/// One that has nothing but these initializers.
Model modelHolding(std::vector<TensorPtr> tensors);

} // namespace graft
