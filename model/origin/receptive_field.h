#pragma once

#include "model/origin/derivation.h"
#include "model/origin/region.h"

namespace graft {

/// By input of the model: a region outside of which nothing can change the element, whatever the weights are. The
/// element must be one of the main graph. An operator whose reach is not known counts as reading a whole sample.
std::map<std::string, Region> receptiveFieldOf(const RunContext& subject, const Element& element, const Job& job);

} // namespace graft
