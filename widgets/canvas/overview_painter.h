#pragma once

#include "widgets/canvas/graph_painter.h"

namespace graft {

enum class Titles { Shown, Hidden };

/// Paints the graph when zoomed far out: plain boxes and lines, block names, and marks that stay large enough to see.
void paintOverview(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom, Titles titles);

QColor frameColor(const GraphLayout::Frame& frame, const Theme& theme);
void paintFrame(QPainter& painter, const GraphLayout::Frame& frame, const Theme& theme, const QRectF& visible,
                double zoom);

} // namespace graft
