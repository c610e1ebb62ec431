#pragma once

#include "model/answers/planes.h"
#include "widgets/common/theme.h"

class QPainter;

namespace graft {

/// Draws a card's output into its panel, in the scene's coordinates.
void paintThumbnail(QPainter& painter, const Thumbnail& thumbnail, const QRectF& panel, const Theme& theme);

} // namespace graft
