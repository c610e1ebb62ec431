#pragma once

#include "model/graph/run_value.h"

#include <functional>

namespace graft {

// Walks two values side by side and measures their differences, without judging them. There are two judges:
// Difference (comparison.h) holds each element to a tolerance, and Deviation (deviation.h) asks whether rounding
// explains the differences.

struct ElementPair {
    /// As numbers; NaN for strings.
    double expected = 0;
    double actual = 0;
    /// |actual − expected|, and 0 only if they are equal or both NaN. It is infinite for different strings, and for
    /// different numbers of which one is NaN or infinite.
    double gap = 0;
};

/// Two tensors of the same shape, which must outlive it.
struct TensorPair {
    const Array* expected;
    const Array* actual;

    size_t size() const { return std::min(expected->size(), actual->size()); }
    ElementPair at(size_t index) const;
};

struct TensorPairs {
    /// One pair for two tensors, and one for each tensor inside two sequences or maps.
    std::vector<TensorPair> pairs{};
    /// A sentence on why some part of the values could not be paired; empty if all could.
    QString misfit{};
};

/// Whether the elements of two tensors with these types can be compared.
using ComparableTypes = std::function<bool(DataType expected, DataType actual)>;

/// Pairs the tensors at the same places of two values. Those that differ in kind or shape, or whose types are not
/// comparable, are left out. `areComparable` must refuse strings against numbers.
TensorPairs pairTensors(const RunValue& expected, const RunValue& actual, const ComparableTypes& areComparable);

} // namespace graft
