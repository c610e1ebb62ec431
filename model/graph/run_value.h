#pragma once

#include "model/graph/measure.h"

namespace graft {

/// What goes into a run or comes out of it.
struct RunValue {
    enum class Kind : uint8_t { Tensor, Sequence, Map, Nothing };

    Kind kind = Kind::Tensor;
    Array array{};
    /// A sequence's items, or a map's keys and values as two tensors.
    std::vector<RunValue> items{};

    auto fields() { return std::tie(kind, array, items); }
};

struct NamedValue {
    std::string name;
    RunValue value;

    auto fields() { return std::tie(name, value); }
};

using NamedValues = std::vector<NamedValue>;

const RunValue* findValue(const NamedValues& values, std::string_view name);
Type typeOf(const RunValue& value);
/// A map's keys are labels, and do not count.
Measure measureOf(const RunValue& value);

} // namespace graft
