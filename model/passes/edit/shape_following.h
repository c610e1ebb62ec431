#pragma once

#include "model/passes/pass.h"

namespace graft {

/// New shapes for inputs of the main graph, each of its old rank.
using InputShapes = std::map<std::string, Shape>;

/// Only declares them.
Model withInputShapes(Model model, const InputShapes& shapes);

/// The model with those shapes declared, and with the constants of Reshape, Expand, Resize and Slice that had the old
/// sizes baked in changed to follow them. A constant that other nodes read too is copied first.
Model withShapesFollowed(const Model& model, const InputShapes& shapes, const Job& job, QStringList& notes);

} // namespace graft
