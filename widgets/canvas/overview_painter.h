#pragma once

#include "widgets/canvas/graph_painter.h"

namespace graft {

enum class Titles { Shown, Hidden };

/// The picture from far away: plain boxes and lines, the names of the blocks, and marks at a size that stays visible.
void paintOverview(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom, Titles titles);

QColor frameColor(const GraphLayout::Frame& frame, const Theme& theme);
void paintFrame(QPainter& painter, const GraphLayout::Frame& frame, const Theme& theme, const QRectF& visible,
                double zoom);

} // namespace graft
