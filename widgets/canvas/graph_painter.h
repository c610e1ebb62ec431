#pragma once

#include "model/document/live/card_values.h"
#include "model/runtime/analysis.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/theme.h"

class QPainter;

namespace graft {

/// Below this, cards are mere marks.
inline constexpr double minZoomForCards = 0.3;

struct Scene {
    const GraphLayout& graphLayout;
    const TypeTable& types;
    const Marks& marks;
    const Theme& theme;
    /// Gives null for one that has not arrived. It is empty where cards show no thumbnails.
    std::function<const Thumbnail*(const ItemRef&)> thumbnailOf{};
};

QColor colorOf(Marks::Change change, const Theme& theme);

/// The one routine behind the canvas, the minimap and every export. The painter maps the scene coordinates to the
/// device; only what touches `visible` is drawn, and with less detail the smaller `zoom` is.
void paintGraph(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom);

} // namespace graft
