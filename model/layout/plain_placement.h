#pragma once

#include "model/layout/band.h"

namespace graft {

/// A layered placement without Graphviz, in near-linear time, which keeps every row's order.
Band::Reply placePlainly(const Band& band);

} // namespace graft
