#include "model/graph/measure.h"

namespace graft {

void Measure::add(const Array& array) {
    const size_t size = array.type == DataType::String ? 0 : array.size();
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
    }
}

void Measure::add(const Measure& other) {
    count += other.count;
    zeros += other.zeros;
    nans += other.nans;
    infinities += other.infinities;
    min = std::min(min, other.min);
    max = std::max(max, other.max);
}

} // namespace graft
