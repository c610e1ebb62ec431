#pragma once

#include "model/layout/graph_layout.h"

#include <QPainterPath>

// Geometry that painting and hit testing share.

namespace graft {

QRectF rowRect(const QRectF& card, size_t row);
QRectF headerRect(const GraphLayout::Frame& frame);

/// Continues the path with a straight line, an S-curve or, on a bus, two rounded corners.
void extendWire(QPainterPath& path, QPointF to, Flow flow, bool isOnBus);

/// What lies under a point.
struct Hit {
    int item = -1;
    /// Within that item.
    const CardRow* row = nullptr;
    int wire = -1;
    /// The frame whose header it is.
    int frame = -1;

    bool isNothing() const { return item < 0 && wire < 0 && frame < 0; }
};

/// A wire is hit within `reach` of its line.
Hit hitAt(const GraphLayout& graphLayout, QPointF point, double reach);

/// What a click there selects, if anything.
std::optional<ItemRef> refOf(const GraphLayout& graphLayout, const Hit& hit);

/// The item that an arrow key leads to from `item`: along a wire with or against the flow, or to a neighbor across it.
int neighborOf(const GraphLayout& graphLayout, int item, QPointF direction);

} // namespace graft
