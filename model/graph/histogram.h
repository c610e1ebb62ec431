#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace graft {

struct Histogram {
    double low = 0;
    double binWidth = 1;
    /// Empty if there is no finite number.
    std::vector<double> counts{};

    /// Empty bins for `count` numbers from `min` to `max`. Whole numbers in a small range get one bin for each value.
    static Histogram spanning(double min, double max, int64_t count, bool isWhole);
    /// The number must be finite.
    void add(double number);

    auto fields() { return std::tie(low, binWidth, counts); }
};

} // namespace graft
