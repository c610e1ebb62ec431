#pragma once

#include "model/runtime/analysis.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/theme.h"

class QPainter;

namespace graft {

struct Scene {
    const GraphLayout& graphLayout;
    const TypeTable& types;
    const Marks& marks;
    const Theme& theme;
};

QColor colorOf(Marks::Change change, const Theme& theme);

/// The one routine behind the canvas, the minimap and every export. The painter maps the scene coordinates to the
/// device; only what touches `visible` is drawn, and with less detail the smaller `zoom` is.
void paintGraph(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom);

} // namespace graft
