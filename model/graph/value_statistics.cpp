#include "model/graph/value_statistics.h"

namespace graft {
namespace {

size_t numberCountOf(const Array& array) {
    return array.type == DataType::String ? 0 : array.size();
}

} // namespace

void ValueStatistics::add(const Array& array) {
    const size_t size = numberCountOf(array);
    count += static_cast<int64_t>(size);
    for (size_t i = 0; i < size; ++i) {
        const double number = array.numberAt(i);
        if (!std::isfinite(number)) {
            ++(std::isnan(number) ? nans : infinities);
            continue;
        }
        zeros += number == 0 ? 1 : 0;
        min = std::min(min, number);
        max = std::max(max, number);
        sum += number;
    }
}

void ValueStatistics::add(const ValueStatistics& other) {
    count += other.count;
    zeros += other.zeros;
    nans += other.nans;
    infinities += other.infinities;
    min = std::min(min, other.min);
    max = std::max(max, other.max);
    sum += other.sum;
}

void ValueStatistics::measureSpread(const ArraySource& elements, bool isWhole) {
    if (!hasRange())
        return;
    histogram = Histogram::spanning(min, max, finiteCount(), isWhole);
    const double center = mean();
    double squares = 0;
    elements([&](const Array& array) {
        for (size_t i = 0, size = numberCountOf(array); i < size; ++i) {
            const double number = array.numberAt(i);
            if (!std::isfinite(number))
                continue;
            squares += (number - center) * (number - center);
            histogram.add(number);
        }
    });
    standardDeviation = std::sqrt(squares / static_cast<double>(finiteCount()));
}

} // namespace graft
