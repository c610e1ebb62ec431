#pragma once

#include "model/document/live/card_values.h"
#include "model/runtime/analysis.h"
#include "widgets/canvas/marks.h"

namespace graft {

/// Whether the path ends in .svg, .png, .pdf or .dot.
bool isGraphImagePath(const QString& path);

/// Writes the whole graph atomically, on a light background, in the format that the path's suffix names. Returns a note
/// if it had to be scaled down. Any thread may call it.
QString exportGraphImage(const GraphLayout& graphLayout, const TypeTable& types, const QString& path);

/// A view of a graph, with all that is emphasized in it.
struct Slide {
    GraphLayoutPtr graphLayout;
    std::shared_ptr<const Analysis> analysis;
    /// In the scene's coordinates.
    QRectF view;
    Marks marks{};
    CardValues::Thumbnails thumbnails{};
};

/// How much a part of the scene is enlarged to fill a slide.
double zoomOnSlide(const QRectF& area);

/// Writes what is in the view as a .svg, .png or .pdf of 16:9, on white. Returns a note if the text is too small to
/// read there. Any thread may call it.
QString exportSlide(const Slide& slide, const QString& path);

} // namespace graft
