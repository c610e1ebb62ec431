#pragma once

#include "model/layout/graph_layout.h"
#include "model/runtime/analysis.h"

namespace graft {

/// Whether the path ends in .svg, .png, .pdf or .dot.
bool isGraphImagePath(const QString& path);

/// Writes the whole graph atomically, on a light background, in the format that the path's suffix names. Returns a note
/// if it had to be scaled down. Any thread may call it.
QString exportGraphImage(const GraphLayout& graphLayout, const TypeTable& types, const QString& path);

} // namespace graft
