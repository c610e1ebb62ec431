#pragma once

namespace graft {

/// A count that may leave something out. It is then a lower bound, and so is any sum or product with it.
struct Estimate {
    double value = 0;
    bool isComplete = true;

    static Estimate atLeast(double value) { return {value, false}; }

    Estimate operator+(const Estimate& other) const { return {value + other.value, isComplete && other.isComplete}; }
    Estimate operator*(const Estimate& other) const { return {value * other.value, isComplete && other.isComplete}; }
    Estimate operator*(double factor) const { return {value * factor, isComplete}; }
    Estimate& operator+=(const Estimate& other) { return *this = *this + other; }
    bool operator==(const Estimate&) const = default;
};

} // namespace graft
