#pragma once

#include "model/graph/value_statistics.h"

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
/// Visits the tensors that hold the value's data. A map's keys are labels, so they are left out.
void forEachDataArray(const RunValue& value, const std::function<void(const Array&)>& visit);
/// Of all those tensors together, without the spread.
ValueStatistics statisticsOf(const RunValue& value);

} // namespace graft
