#pragma once

#include "model/answers/colors.h"
#include "model/graph/array.h"

namespace graft {

/// One sample of a tensor, seen as a stack of two-dimensional maps. The array must outlive it.
class Planes {
public:
    /// Up to rank 2 there is no axis of samples. From rank 3 on, `sample` is the position on the first axis.
    Planes(const Array& array, int64_t sample);

    int64_t count() const { return count_; }
    QSize size() const { return size_; }
    /// Row by row. A `limit` below its size picks evenly spaced rows and columns.
    std::vector<float> read(int64_t plane, QSize limit) const;
    std::vector<float> read(int64_t plane) const { return read(plane, size_); }
    /// Each plane holds the weights of one head: rows that are not negative and add up to 1.
    bool holdAttention() const;

private:
    const Array* array_;
    int64_t first_ = 0;
    int64_t count_ = 1;
    QSize size_;
    bool isInterleaved_ = false;
};

/// Some planes of a value as pictures, on one scale.
struct PlanePictures {
    std::vector<QImage> pictures{};
    ColorScale scale{};
    /// The planes' number and size, of which the pictures may show less.
    int64_t count = 0;
    QSize size{};
    bool isAttention = false;
};

PlanePictures picturesOfPlanes(const Array& array, int64_t sample, int64_t maxPlanes, int maxSide);

/// What a card shows of its output.
struct Thumbnail {
    std::vector<QImage> pictures{};
    /// The rows of a small tensor, or why there is nothing to show.
    QStringList lines{};
    /// A vector is drawn as bars, each from −1 to 1.
    std::vector<float> bars{};
    /// The pictures shrink until all fit.
    bool showsAll = false;
    /// During backpropagation, for the value's edge.
    QString valueText{};
    QString gradientText{};
};

/// `batch` is the number of samples in the run, of which it shows the one at `sample`.
Thumbnail thumbnailOf(const Array& array, int64_t sample, int64_t batch);

} // namespace graft
