#pragma once

#include "model/layout/rows.h"

namespace graft {

/// Fills the rows: first with every box's inputs in their order from left to right, and then changing that only where
/// it saves a crossing.
void orderRows(Rows& rows);

/// The crossings among the edges between the rows `first` and `last`.
int64_t countCrossings(const Rows& rows, size_t first, size_t last);

} // namespace graft
