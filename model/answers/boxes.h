#pragma once

#include "model/answers/probabilities.h"

#include <QRectF>

namespace graft {

struct Box {
    /// In the pixels of the model's input.
    QRectF rect;
    ClassScore score;
};

/// Rows of two corners, a score and a class.
bool holdsBoxRows(const Array& array);
/// A column for each candidate with its center, its size and a score for each class, as YOLOv8 and later give them.
bool holdsBoxCandidates(const Array& array, int64_t classCount);

/// From either form, the best first and without names. It leaves out those with a score below a quarter, and of
/// candidates that overlap all but the best.
std::vector<Box> boxesIn(const Array& array, int64_t sample, QSize picture);

} // namespace graft
