#pragma once

#include "model/layout/band_placer.h"
#include "model/layout/rows.h"

namespace graft {

/// Gives every vertex its x, by cutting the rows into bands and having Graphviz place each. Neighboring bands share a
/// row, so their edges join without a seam.
void placeInBands(Rows& rows, BandPlacer& placer);

} // namespace graft
