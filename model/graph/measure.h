#pragma once

#include "model/graph/array.h"

#include <cmath>

namespace graft {

/// A few numbers about a value, which is enough for overlays and far less to carry than the value.
struct Measure {
    Type type{};
    int64_t count = 0;
    int64_t zeros = 0;
    int64_t nans = 0;
    int64_t infinities = 0;
    /// Of the finite elements.
    double min = HUGE_VAL;
    double max = -HUGE_VAL;

    /// Takes in the elements of another array.
    void add(const Array& array);
    void add(const Measure& other);
    bool hasRange() const { return min <= max; }
    bool isFinite() const { return nans + infinities == 0; }
    double largestMagnitude() const { return hasRange() ? std::max(std::abs(min), std::abs(max)) : 0; }
    auto fields() { return std::tie(type, count, zeros, nans, infinities, min, max); }
};

} // namespace graft
