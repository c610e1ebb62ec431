#pragma once

#include "model/graph/array.h"

#include <numeric>
#include <span>

namespace graft {

// Finds the slices of a tensor that are far smaller than the rest, such as the scores beside the pixel coordinates in
// a detector's output. Measured against the whole tensor, any error in them would look like rounding.

/// Calls `visit(slice, from, to)` for each contiguous range of the first `count` elements that lies in one slice along
/// the axis.
void forEachSliceRange(const Sizes& dims, size_t axis, size_t count, const auto& visit) {
    const size_t stride =
        std::accumulate(dims.begin() + static_cast<ptrdiff_t>(axis) + 1, dims.end(), size_t{1}, std::multiplies());
    const auto slices = static_cast<size_t>(dims[axis]);
    for (size_t first = 0, slice = 0; first < count; first += stride, slice = (slice + 1) % slices)
        visit(slice, first, first + stride);
}

/// 0 if there are none.
float largestOf(std::span<const float> magnitudes);

/// The scale of each slice along the axis, which is the largest of its elements' magnitudes.
std::vector<float> sliceScales(std::span<const float> magnitudes, const Sizes& dims, size_t axis);

/// The number of each slice's group. Group 0 has the largest scales, and each further one lies far below the one
/// before. Slices of zeros have no scale, and join the last group.
std::vector<size_t> groupsByScale(const std::vector<float>& scales, double elementsPerSlice);

} // namespace graft
