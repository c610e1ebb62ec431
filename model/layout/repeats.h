#pragma once

#include "model/layout/side_work.h"

namespace graft {

/// Makes a stack of each run of members that repeats within the block. `looks` has a hash for each card.
void stackRepeats(Diagram& diagram, int block, const std::vector<size_t>& looks, const std::vector<Work>& work);

} // namespace graft
