#include "model/verify/scale_groups.h"

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

/// Whether the slices below a drop in scale are smaller by design, and not by chance. An element that is small by
/// chance is a sum that canceled, and carries the rounding error of its large terms, so it must keep their scale.
bool isDropByDesign(double drop, double elementsBelow) {
    // A drop of less than about one decimal digit hides little, and is common between ordinary channels.
    constexpr double minDrop = 8;
    // One element is `drop` times smaller than its like about once in `drop` tries, so the odds against n such elements
    // are drop^n. The fewer elements lie below a drop, the deeper it has to be.
    constexpr double minOddsAgainstChance = 1e4;
    return drop >= minDrop && std::pow(drop, elementsBelow) >= minOddsAgainstChance;
}

} // namespace

float largestOf(std::span<const float> magnitudes) {
    float largest = 0;
    for (const float magnitude : magnitudes)
        largest = magnitude > largest ? magnitude : largest;
    return largest;
}

std::vector<float> sliceScales(std::span<const float> magnitudes, const Sizes& dims, size_t axis) {
    std::vector<float> scales(dims[axis]);
    forEachSliceRange(dims, axis, magnitudes.size(), [&](size_t slice, size_t from, size_t to) {
        scales[slice] = std::max(scales[slice], largestOf(magnitudes.subspan(from, to - from)));
    });
    return scales;
}

std::vector<size_t> groupsByScale(const std::vector<float>& scales, double elementsPerSlice) {
    std::vector<size_t> largestFirst(scales.size());
    std::iota(largestFirst.begin(), largestFirst.end(), size_t{0});
    std::ranges::sort(largestFirst, std::greater(), [&](size_t slice) { return scales[slice]; });
    const auto nonZero = static_cast<size_t>(std::ranges::count_if(scales, [](float scale) { return scale > 0; }));
    std::vector<size_t> groups(scales.size());
    size_t group = 0;
    for (size_t rank = 1; rank < largestFirst.size(); ++rank) {
        if (rank < nonZero) {
            const double drop = static_cast<double>(scales[largestFirst[rank - 1]]) / scales[largestFirst[rank]];
            if (isDropByDesign(drop, static_cast<double>(nonZero - rank) * elementsPerSlice))
                ++group;
        }
        groups[largestFirst[rank]] = group;
    }
    return groups;
}

} // namespace graft
