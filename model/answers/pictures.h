#pragma once

#include "model/answers/planes.h"
#include "model/answers/probabilities.h"

namespace graft {

struct OutputPicture {
    QImage image;
    /// The numbers that are drawn as black and as white.
    double black = 0;
    double white = 1;
};

/// From one, three or four planes. It takes the usual range that the numbers fit, and otherwise their own.
OutputPicture pictureOf(const Planes& planes);

struct Segmentation {
    /// The input, with each class in its color over it. Class 0 is the background, and has none.
    QImage image;
    /// For each class: the share of the pixels that have it.
    std::vector<double> shares;
};

/// From a plane of scores for each class, one plane of class numbers, or one plane of scores for the foreground.
Segmentation segmentationOf(const Planes& planes, bool holdsClassNumbers, const QImage& input);

} // namespace graft
