#pragma once

#include "model/layout/graph_layout.h"

namespace graft {

/// The members of each unfolded block, producers first. A member that is no block is an item of the picture.
using VisibleMembers = std::vector<std::vector<Member>>;

/// Fills in the picture's items, frames and wires, without their geometry, from its diagram and its folding.
/// A value that is used far away, or along a cycle, gets a stub at each end and no long wire.
VisibleMembers selectVisibleItems(GraphLayout& graphLayout, const CardFonts& fonts);

} // namespace graft
