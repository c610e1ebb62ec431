#pragma once

#include "model/layout/diagram.h"

namespace graft {

/// Fills in the diagram's blocks from its nodes' scopes and its structure. A scope that paths leave and enter again
/// becomes several blocks.
void groupIntoBlocks(Diagram& diagram);

} // namespace graft
