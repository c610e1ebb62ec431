#pragma once

#include <set>
#include <string>

namespace graft::engine {

// What the symbolic layer has rules for, so that a test can tell when one has no case.

std::set<std::string> operatorsWithShapeRules();
std::set<std::string> operatorsWithElementRules();

} // namespace graft::engine
