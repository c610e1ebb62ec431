#pragma once

#include "model/answers/answer.h"

namespace graft {

/// The answer's picture, with the outlines of its boxes.
QImage pictureWithBoxes(const Answer& answer);
/// In the format of the path's suffix. Throws an Error if it cannot be written.
void writePicture(const QImage& picture, const QString& path);
void writeSound(const Sound& sound, const QString& path);

} // namespace graft
