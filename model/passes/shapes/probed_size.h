#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace graft {

/// A size or another integer of a graph, evaluated at four sizes of the model's inputs, called probes. Two sizes that
/// agree at all four are taken to be the same.
struct ProbedSize {
    enum Probe : uint8_t {
        /// Before the change, with stand-ins for the dimensions that were dynamic.
        Old,
        /// With the new numbers.
        Fixed,
        /// Each dimension that becomes dynamic has also grown, by a prime of its own.
        Grown,
        /// As in Grown, and the dimensions that were dynamic already have grown too.
        Moved,
    };
    static constexpr size_t probeCount = 4;

    std::array<int64_t, probeCount> at{1, 1, 1, 1};

    static ProbedSize always(int64_t size) { return {{size, size, size, size}}; }

    int64_t old() const { return at[Old]; }
    int64_t fixed() const { return at[Fixed]; }
    /// Whether the change of shape affects it.
    bool hasChanged() const { return at[Old] != at[Fixed] || at[Fixed] != at[Grown]; }
    /// Whether it differs between runs of the new model.
    bool isDynamic() const { return at[Fixed] != at[Grown] || at[Fixed] != at[Moved]; }
    bool isConstant() const { return !hasChanged() && !isDynamic(); }
    bool isMultipleOf(int64_t divisor) const {
        return std::ranges::all_of(at, [divisor](int64_t size) { return size % divisor == 0; });
    }

    friend ProbedSize operator*(ProbedSize a, const ProbedSize& b) {
        std::ranges::transform(a.at, b.at, a.at.begin(), std::multiplies());
        return a;
    }
    friend ProbedSize operator/(ProbedSize a, int64_t divisor) {
        std::ranges::for_each(a.at, [divisor](int64_t& size) { size /= divisor; });
        return a;
    }
    friend ProbedSize operator-(ProbedSize a, int64_t less) {
        std::ranges::for_each(a.at, [less](int64_t& size) { size -= less; });
        return a;
    }
    auto operator<=>(const ProbedSize&) const = default;
};

using ProbedShape = std::vector<ProbedSize>;

inline ptrdiff_t countChanged(const ProbedShape& shape) {
    return std::ranges::count_if(shape, &ProbedSize::hasChanged);
}

} // namespace graft
