#pragma once

#include "model/graph/run_value.h"

namespace graft {

/// How far values are from those that they should equal, each relative to its own largest magnitude.
class Deviation {
public:
    /// Without a tolerance, integers must be equal and floats within what their type's rounding explains. With one,
    /// that share of the integers may differ, since rounding can tip an ArgMax.
    explicit Deviation(std::optional<double> tolerance) : tolerance_(tolerance) {}

    void add(const RunValue& expected, const RunValue& actual);

    /// Infinite for another shape or type, and where only one of the two is NaN or infinite.
    double largest() const { return largest_; }
    bool isTooLarge() const { return isTooLarge_; }
    /// There were elements, and all of them were NaN.
    bool sawOnlyNan() const { return sawNan_ && !sawNumber_; }

private:
    double errorOfFloats(const Array& expected, const Array& actual);
    double errorOf(const Array& expected, const Array& actual);

    std::optional<double> tolerance_;
    double largest_ = 0;
    bool isTooLarge_ = false;
    bool sawNan_ = false;
    bool sawNumber_ = false;
};

} // namespace graft
