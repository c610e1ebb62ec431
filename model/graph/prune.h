#pragma once

#include "model/graph/model.h"

namespace graft {

struct Pruned {
    Model model;
    int nodes = 0;
    int initializers = 0;
    int functions = 0;
};

/// Drops the nodes, initializers and functions that no output needs, in every graph. Inputs stay, except those that
/// only list a dropped initializer.
Pruned removeUnused(const Model& model);

/// Drops the initializers and Constant nodes that had readers in `before`, and have none in `after`.
Graph withoutOrphans(const Graph& before, Graph after, bool listsInitializersAsInputs);
/// The values of the main graph that ONNX's own description of training refers to.
std::vector<std::string_view> isNeededByTraining(const Model& model);

/// Those that the model's graphs call, directly or not.
std::vector<Function> calledFunctions(const Model& model);

} // namespace graft
