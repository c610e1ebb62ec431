#include "model/verify/tensor_pairs.h"

#include "model/base/text.h"

#include <cmath>

namespace graft {
namespace {

void addPairs(TensorPairs& result, const RunValue& expected, const RunValue& actual,
              const ComparableTypes& areComparable) {
    if (expected.kind != actual.kind || expected.array.dims != actual.array.dims ||
        !areComparable(expected.array.type, actual.array.type)) {
        result.misfit =
            formatMessage(Tr::tr("It is %1 instead of %2."), typeText(typeOf(actual)), typeText(typeOf(expected)));
        return;
    }
    if (expected.items.size() != actual.items.size()) {
        result.misfit =
            formatMessage(Tr::tr("It has %1 items instead of %2."), actual.items.size(), expected.items.size());
        return;
    }
    if (expected.kind == RunValue::Kind::Tensor)
        result.pairs.push_back({&expected.array, &actual.array});
    for (size_t i = 0; i < expected.items.size(); ++i)
        addPairs(result, expected.items[i], actual.items[i], areComparable);
}

} // namespace

ElementPair TensorPair::at(size_t index) const {
    if (expected->type == DataType::String)
        return {NAN, NAN, expected->strings[index] == actual->strings[index] ? 0 : HUGE_VAL};
    const double a = expected->numberAt(index);
    const double b = actual->numberAt(index);
    if (!std::isfinite(a) || !std::isfinite(b)) {
        const bool areSame = a == b || (std::isnan(a) && std::isnan(b));
        return {a, b, areSame ? 0 : HUGE_VAL};
    }
    if (a != b)
        return {a, b, std::abs(a - b)};
    // Beyond 2^53, different integers may round to the same double.
    const bool areDifferentIntegers =
        isInteger(expected->type) && isInteger(actual->type) && expected->integerAt(index) != actual->integerAt(index);
    return {a, b, areDifferentIntegers ? 1.0 : 0.0};
}

TensorPairs pairTensors(const RunValue& expected, const RunValue& actual, const ComparableTypes& areComparable) {
    TensorPairs result;
    addPairs(result, expected, actual, areComparable);
    return result;
}

} // namespace graft
