#pragma once

#include "model/layout/graph_layout.h"

namespace graft {

/// A point in the old layout, and the position of the same item in the new one.
struct Anchor {
    QPointF before;
    QPointF after;
};

/// What to keep in place when `after` replaces `before`: the block that was folded or unfolded if there is one, or else
/// the item nearest to the middle of `visible` that is still there.
std::optional<Anchor> findAnchor(const GraphLayout& before, const GraphLayout& after, const QRectF& visible,
                                 const std::string& toggledBlock);

} // namespace graft
