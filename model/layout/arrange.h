#pragma once

#include "model/layout/band_placer.h"
#include "model/layout/level.h"
#include "model/layout/visible_items.h"

namespace graft {

/// Layouts by the bytes of their levels. All the layers of a transformer are one entry.
using LevelCache = std::unordered_map<std::string, std::shared_ptr<const LevelLayout>>;

/// Gives the picture its geometry: lays out each unfolded block, innermost first, as one box of the block around it.
/// `cache` is left holding the levels of this picture and of the one before.
void arrange(GraphLayout& graphLayout, const VisibleMembers& members, const CardFonts& fonts, BandPlacer& placer,
             std::array<LevelCache, 2>& cache);

} // namespace graft
