#pragma once

#include "model/graph/model.h"

#include <map>

namespace graft {

/// New shapes for inputs of the main graph, each of its old rank.
using InputShapes = std::map<std::string, Shape>;

/// Only declares them.
Model withInputShapes(Model model, const InputShapes& shapes);

/// Which other inputs change with one: those that share a dimension's name, or also those that have the same number on
/// the same axis.
enum class Followers { ByName, BySize };
InputShapes shapesOfInputs(const Graph& graph, const ValueInfo& changed, const Shape& shape, Followers followers);

/// The other size at which a dimension that becomes dynamic is tried. A model that was exported at its longest sequence
/// takes only a smaller one.
enum class OtherSize { Larger, Smaller };
/// Whether OtherSize::Smaller means half of this size. Other dimensions still grow.
inline bool canBeHalved(size_t axis, int64_t size) {
    return axis < 2 && size > 2 && size % 2 == 0;
}

} // namespace graft
