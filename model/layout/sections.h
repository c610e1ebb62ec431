#pragma once

#include "model/layout/diagram.h"
#include <functional>

namespace graft {

/// Gathers the rows of a long or wide block into a few sections, so that all of it fits on a screen.
void divideIntoSections(Diagram& diagram, int block, const std::function<QString(int)>& nameOfCard);

} // namespace graft
