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

/// Those that the model's graphs call, directly or not.
std::vector<Function> calledFunctions(const Model& model);

} // namespace graft
