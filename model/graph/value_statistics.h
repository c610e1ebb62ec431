#pragma once

#include "model/graph/array.h"
#include "model/graph/histogram.h"

#include <cmath>
#include <functional>

namespace graft {

/// Statistics of the elements of a tensor or of any other value. A complex number counts as its magnitude, and strings
/// do not count. They are far smaller than the value, so the runtime helper can send them for every value of a run.
struct ValueStatistics {
    /// Hands all elements to its argument, in as many arrays as it likes, so a large weight need not fit in memory.
    using ArraySource = std::function<void(const std::function<void(const Array&)>&)>;

    Type type{};
    int64_t count = 0;
    int64_t zeros = 0;
    int64_t nans = 0;
    int64_t infinities = 0;
    // The rest describes only the finite elements.
    double min = HUGE_VAL;
    double max = -HUGE_VAL;
    double sum = 0;
    // These two stay empty until measureSpread() is called.
    double standardDeviation = 0;
    Histogram histogram{};

    /// Counts more elements.
    void add(const Array& array);
    void add(const ValueStatistics& other);
    /// Fills in the standard deviation and the histogram. They depend on the mean and the range, so they take a second
    /// pass over the elements that were added. `isWhole` says that these are integers or truth values.
    void measureSpread(const ArraySource& elements, bool isWhole);

    int64_t nonFiniteCount() const { return nans + infinities; }
    int64_t finiteCount() const { return count - nonFiniteCount(); }
    bool isFinite() const { return nonFiniteCount() == 0; }
    bool hasRange() const { return min <= max; }
    double largestMagnitude() const { return hasRange() ? std::max(std::abs(min), std::abs(max)) : 0; }
    double mean() const { return hasRange() ? sum / static_cast<double>(finiteCount()) : 0; }

    auto fields() {
        return std::tie(type, count, zeros, nans, infinities, min, max, sum, standardDeviation, histogram);
    }
};

} // namespace graft
