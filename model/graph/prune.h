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

/// The model with these outputs alone, and without the nodes, weights and inputs that they do not need.
Model givingOnly(Model model, std::vector<ValueInfo> outputs);
Model givingOnly(Model model, const std::vector<std::string>& values);

/// Drops what an edit has made useless in the main graph: the nodes, initializers and inputs that no output needs,
/// except those that none needed in `before` either.
Model withoutNewlyUnused(const Model& before, const Model& after);

/// Drops the initializers and Constant nodes that had readers in `before`, and have none in `after`.
Graph withoutOrphans(const Graph& before, Graph after, bool listsInitializersAsInputs);
/// The values of the main graph that ONNX's own description of training refers to.
std::vector<std::string_view> isNeededByTraining(const Model& model);

/// Those that the model's graphs call, directly or not.
std::vector<Function> calledFunctions(const Model& model);

} // namespace graft
