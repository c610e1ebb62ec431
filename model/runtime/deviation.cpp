#include "model/runtime/deviation.h"

#include <cmath>

namespace graft {
namespace {

/// A mask holds the lowest number of its type, which would dwarf every error beside it.
bool isMaskValue(double number, DataType type) {
    return std::abs(number) >= (type == DataType::Float16 ? 6e4 : 1e30);
}

} // namespace

double Deviation::errorOfFloats(const Array& expected, const Array& actual) {
    double largestGap = 0;
    double scale = 1e-12;
    for (size_t i = 0, count = expected.size(); i < count; ++i) {
        const double a = expected.numberAt(i);
        const double b = actual.numberAt(i);
        (std::isnan(a) ? sawNan_ : sawNumber_) = true;
        if (isMaskValue(a, expected.type) &&
            (a == b || std::abs(a - b) < 1e-3 * std::abs(a) || (tolerance_ && a * b > 0 && std::abs(b) >= 6e4)))
            continue;
        if (std::isfinite(a) && std::isfinite(b)) {
            largestGap = std::max(largestGap, std::abs(a - b));
            scale = std::max(scale, std::abs(a));
        } else if (!std::isnan(a) || !std::isnan(b)) {
            return HUGE_VAL;
        }
    }
    return largestGap / scale;
}

double Deviation::errorOf(const Array& expected, const Array& actual) {
    const bool areFloats = isFloat(expected.type) && isFloat(actual.type);
    if (expected.dims != actual.dims || (expected.type != actual.type && !(areFloats && tolerance_)))
        return HUGE_VAL;
    if (areFloats)
        return errorOfFloats(expected, actual);
    sawNumber_ = sawNumber_ || expected.size() > 0;
    if (expected == actual || !tolerance_ || expected.type == DataType::String)
        return expected == actual ? 0 : HUGE_VAL;
    double differing = 0;
    for (size_t i = 0; i < expected.size(); ++i)
        differing += expected.numberAt(i) == actual.numberAt(i) ? 0 : 1;
    return differing / static_cast<double>(expected.size());
}

void Deviation::add(const RunValue& expected, const RunValue& actual) {
    const bool areAlike = expected.kind == actual.kind && expected.items.size() == actual.items.size();
    for (size_t i = 0; areAlike && i < expected.items.size(); ++i)
        add(expected.items[i], actual.items[i]);
    const double error = areAlike ? errorOf(expected.array, actual.array) : HUGE_VAL;
    largest_ = std::max(largest_, error);
    isTooLarge_ =
        isTooLarge_ || error > std::max(tolerance_.value_or(0), bitWidth(expected.array.type) == 16 ? 1e-2 : 1e-4);
}

} // namespace graft
