#pragma once

#include "model/graph/model.h"
#include "model/graph/run_value.h"

namespace graft {

/// An element matches if |actual − expected| ≤ absolute + relative × |expected|. The defaults are those of ONNX's
/// tests.
struct Tolerance {
    double relative = 1e-3;
    double absolute = 1e-7;

    bool operator==(const Tolerance&) const = default;
};

/// How two values compare when each element is held to a Tolerance.
struct Difference {
    /// Why the two cannot be compared element by element; empty if they can.
    QString misfit{};
    int64_t count = 0;
    int64_t mismatches = 0;
    /// Infinite where only one of the two is NaN or infinite.
    double largest = 0;
    /// The first element that does not match, with both of its values.
    QString firstMismatch{};

    bool matches() const { return misfit.isEmpty() && mismatches == 0; }
    /// "Matches…" or "3 of 10 differ…".
    QString text() const;
};

/// Numbers of different types are compared as numbers, and NaN matches NaN.
Difference differenceBetween(const RunValue& expected, const RunValue& actual, const Tolerance& tolerance);

/// Compares each value for which the file has one: an .npz by name, a test-data folder by the position among the
/// graph's outputs, any other file with the first value. Throws if the file has none of them.
std::map<std::string, Difference> compareWithFile(const NamedValues& actual, const Graph& graph, const QString& path,
                                                  const Tolerance& tolerance);

} // namespace graft
