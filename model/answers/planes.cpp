#include "model/answers/planes.h"
#include "model/base/text.h"

#include <cmath>
#include <numeric>

namespace graft {
namespace {

int sideOf(int64_t length) {
    return static_cast<int>(std::min<int64_t>(length, INT32_MAX));
}

QStringList linesOf(const Array& array, size_t first, size_t count, size_t perLine) {
    QStringList lines;
    for (size_t i = 0; i < count; ++i) {
        if (i % perLine == 0)
            lines << QString();
        lines.last() += (i % perLine == 0 ? "" : "  ") + toSingleLine(toStdString(array.textAt(first + i, 3)), 24);
    }
    return lines;
}

/// Each bar is the extreme of its stretch, so that a single peak shows.
std::vector<float> barsOf(const Array& array, size_t first, size_t count) {
    constexpr size_t maxBars = 96;
    std::vector<float> bars(std::min(count, maxBars));
    float largest = 0;
    for (size_t i = 0; i < count; ++i) {
        float& bar = bars[i * bars.size() / count];
        if (const auto number = static_cast<float>(array.numberAt(first + i));
            std::isfinite(number) && std::abs(number) > std::abs(bar))
            bar = number;
        largest = std::max(largest, std::abs(bar));
    }
    for (float& bar : bars)
        bar = largest > 0 ? bar / largest : 0;
    return bars;
}

/// After a Relu many channels are blank, so a thumbnail takes those that vary most. A few are all shown, in order.
Sizes liveliestOf(const Planes& planes) {
    constexpr int64_t maxLookedAt = 32;
    constexpr size_t maxShown = 6;
    Sizes chosen(std::min(planes.count(), maxLookedAt));
    std::iota(chosen.begin(), chosen.end(), 0);
    if (chosen.size() <= maxShown)
        return chosen;
    std::vector<double> spreads;
    for (const int64_t plane : chosen) {
        const std::vector<float> numbers = planes.read(plane, {16, 16});
        const double mean = std::reduce(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
        const double spread = std::transform_reduce(numbers.begin(), numbers.end(), 0.0, std::plus(),
                                                    [mean](double number) { return std::abs(number - mean); });
        spreads.push_back(std::isnan(spread) ? INFINITY : spread);
    }
    std::ranges::stable_sort(chosen, std::greater(), [&](int64_t plane) { return spreads[plane]; });
    chosen.resize(maxShown);
    return chosen;
}

} // namespace

Planes::Planes(const Array& array, int64_t sample) : array_(&array) {
    Sizes dims = array.dims;
    if (dims.size() > 2) {
        first_ = std::clamp<int64_t>(sample, 0, std::max<int64_t>(dims[0] - 1, 0)) *
                 (std::ssize(array) / std::max<int64_t>(dims[0], 1));
        dims.erase(dims.begin());
    }
    while (dims.size() < 2)
        dims.insert(dims.begin(), 1);
    // Channels come last in a square picture that is not square at its end, or in one with three colors there.
    isInterleaved_ = dims.size() == 3 && dims[1] != dims[2] && dims[0] > 4 && (dims[0] == dims[1] || dims[2] <= 4);
    if (isInterleaved_)
        std::rotate(dims.begin(), dims.begin() + 2, dims.end());
    size_ = {sideOf(dims.back()), sideOf(dims[dims.size() - 2])};
    count_ = std::ssize(array) == 0 ? 0 : elementCount({dims.begin(), dims.end() - 2}).value_or(0);
}

std::vector<float> Planes::read(int64_t plane, QSize limit) const {
    const QSize taken = size_.boundedTo(limit);
    const int64_t area = int64_t{size_.width()} * size_.height();
    std::vector<float> numbers;
    numbers.reserve(int64_t{taken.width()} * taken.height());
    for (int64_t y = 0; y < taken.height(); ++y) {
        for (int64_t x = 0; x < taken.width(); ++x) {
            const int64_t pixel =
                y * size_.height() / taken.height() * size_.width() + x * size_.width() / taken.width();
            numbers.push_back(static_cast<float>(
                array_->numberAt(first_ + (isInterleaved_ ? pixel * count_ + plane : plane * area + pixel))));
        }
    }
    return numbers;
}

bool Planes::holdAttention() const {
    constexpr int rowsLookedAt = 8;
    if (count_ == 0 || isInterleaved_ || array_->dims.size() < 3 || size_.width() < 2 || !isFloat(array_->type))
        return false;
    const std::vector<float> rows = read(0, {size_.width(), rowsLookedAt});
    for (auto row = rows.begin(); row != rows.end(); row += size_.width()) {
        if (!(std::abs(std::accumulate(row, row + size_.width(), 0.0) - 1) < 0.01))
            return false;
    }
    return std::ranges::min(rows) >= 0;
}

PlanePictures picturesOfPlanes(const Array& array, int64_t sample, int64_t maxPlanes, int maxSide) {
    const Planes planes(array, sample);
    const QSize limit(maxSide, maxSide);
    const QSize size = planes.size().boundedTo(limit);
    std::vector<float> numbers;
    const int64_t count = std::min(planes.count(), maxPlanes);
    for (int64_t plane = 0; plane < count; ++plane)
        std::ranges::copy(planes.read(plane, limit), std::back_inserter(numbers));
    PlanePictures result{{}, ColorScale(numbers), planes.count(), planes.size(), planes.holdAttention()};
    for (int64_t plane = 0; plane < count; ++plane)
        result.pictures.push_back(
            result.scale.paint(std::span(numbers).subspan(plane * size.width() * size.height()), size));
    return result;
}

Thumbnail thumbnailOf(const Array& array, int64_t sample, int64_t batch) {
    constexpr size_t maxNumbers = 9;
    constexpr size_t perLine = 3;
    constexpr int maxSide = 112;
    const bool hasSamples = !array.dims.empty() && array.dims[0] == batch && sample < batch;
    const size_t count = array.size() / (hasSamples ? batch : 1);
    const size_t first = hasSamples ? sample * count : 0;
    if (count <= maxNumbers || array.type == DataType::String)
        return {.lines = linesOf(array, first, std::min(count, maxNumbers), count == 4 ? 2 : perLine)};
    const auto longAxes = std::count_if(array.dims.begin() + (hasSamples ? 1 : 0), array.dims.end(),
                                        [](int64_t size) { return size > 1; });
    if (longAxes == 1)
        return {.bars = barsOf(array, first, count)};
    // Each on a scale of its own, since a few are too few to compare.
    const Planes planes(array, hasSamples ? sample : 0);
    Thumbnail thumbnail;
    for (const int64_t plane : liveliestOf(planes)) {
        const std::vector<float> numbers = planes.read(plane, {maxSide, maxSide});
        thumbnail.pictures.push_back(ColorScale(numbers).paint(numbers, planes.size().boundedTo({maxSide, maxSide})));
    }
    return thumbnail;
}

} // namespace graft
