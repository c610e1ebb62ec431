#include "model/graph/histogram.h"

#include <algorithm>
#include <cmath>

namespace graft {

Histogram Histogram::spanning(double min, double max, int64_t count, bool isWhole) {
    const double span = max - min;
    double bins = std::clamp(std::ceil(2 * std::sqrt(static_cast<double>(count))), 5.0, 48.0);
    Histogram histogram{min, span / bins, {}};
    if (span == 0 || (isWhole && span < 256)) {
        const double width = isWhole || min == 0 ? 1 : std::abs(min) / 10;
        histogram = {min - width / 2, width, {}};
        bins = span + 1;
    }
    if (!std::isfinite(histogram.binWidth) || histogram.binWidth <= 0)
        return {};
    histogram.counts.resize(static_cast<size_t>(bins));
    return histogram;
}

void Histogram::add(double number) {
    if (!counts.empty())
        ++counts[static_cast<size_t>(
            std::clamp((number - low) / binWidth, 0.0, static_cast<double>(counts.size() - 1)))];
}

} // namespace graft
