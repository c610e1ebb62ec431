#pragma once

#include "model/passes/pass.h"

namespace graft {

// The edits that are made by hand, one function for each file of this folder. Those that take the option "graph" work
// in subgraphs and functions as they do in the main graph.

std::vector<Pass> addNodePasses();
std::vector<Pass> wiringPasses();
std::vector<Pass> removalPasses();
std::vector<Pass> nodePropertyPasses();
std::vector<Pass> renamingPasses();
std::vector<Pass> interfacePasses();
std::vector<Pass> tensorPasses();
std::vector<Pass> transposePasses();
std::vector<Pass> joiningPasses();
std::vector<Pass> modelInfoPasses();
std::vector<Pass> mendingPasses();
Pass setShapePass();
Pass extractPass();
Pass replaceParameterPass();

} // namespace graft
