#pragma once

#include "model/layout/diagram.h"

namespace graft {

/// The card that stands for a folded block, without its size.
Card foldedCard(const Diagram& diagram, const Block& block);

} // namespace graft
