#pragma once

#include "model/graph/model.h"

#include <map>

namespace graft {

/// New shapes for inputs of the main graph, each of its old rank.
using InputShapes = std::map<std::string, Shape>;

/// Changes the declarations of the inputs, and nothing else.
Model withInputShapes(Model model, const InputShapes& shapes);

/// Which other inputs follow a changed one: those that share a dimension's name, or also those that have the same size
/// on the same axis.
enum class Followers { ByName, BySize };
InputShapes shapesOfInputs(const Graph& graph, const ValueInfo& changed, const Shape& shape, Followers followers);

/// A dimension that becomes dynamic is tried at its old size and at a second one. A model that was exported at its
/// longest sequence needs the second one to be smaller.
enum class OtherSize { Larger, Smaller };
/// Whether OtherSize::Smaller means half of this size. Other dimensions still grow.
inline bool canBeHalved(size_t axis, int64_t size) {
    return axis < 2 && size > 2 && size % 2 == 0;
}

} // namespace graft
