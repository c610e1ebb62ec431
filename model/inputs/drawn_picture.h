#pragma once

#include <QImage>

namespace graft {

/// Stands for the picture wherever a file's path can.
inline constexpr QStringView drawnPicturePath = u":/drawn/landscape.png";

/// A small landscape with edges in every direction, for the examples.
QImage drawnPicture();

} // namespace graft
