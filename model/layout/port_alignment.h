#pragma once

#include "model/layout/rows.h"

namespace graft {

/// Graphviz aims every wire at the middle of a box, but a frame's ports may lie anywhere along its edge. This moves the
/// level's two ends in line with them, or a wire would zigzag through nested frames. Wires enter a wide level to the
/// right of its title, which needs `titleWidth`.
void alignEndsWithPorts(Rows& rows, double titleWidth);

} // namespace graft
