#include "model/graph/run_value.h"

namespace graft {

const RunValue* findValue(const NamedValues& values, std::string_view name) {
    const auto found = std::ranges::find(values, name, &NamedValue::name);
    return found == values.end() ? nullptr : &found->value;
}

Type typeOf(const RunValue& value) {
    switch (value.kind) {
    case RunValue::Kind::Tensor:
        return Type::tensorOfSizes(value.array.type, value.array.dims);
    case RunValue::Kind::Sequence:
        return {.kind = Type::Kind::Sequence, .inner = {value.items.empty() ? Type() : typeOf(value.items.front())}};
    case RunValue::Kind::Map:
        return {.kind = Type::Kind::Map,
                .element = value.items.at(0).array.type,
                .inner = {Type::tensor(value.items.at(1).array.type, {})}};
    case RunValue::Kind::Nothing:
        break;
    }
    return {Type::Kind::Optional};
}

void forEachDataArray(const RunValue& value, const std::function<void(const Array&)>& visit) {
    if (value.kind == RunValue::Kind::Tensor)
        visit(value.array);
    for (size_t i = value.kind == RunValue::Kind::Map ? 1 : 0; i < value.items.size(); ++i)
        forEachDataArray(value.items[i], visit);
}

ValueStatistics statisticsOf(const RunValue& value) {
    ValueStatistics statistics{typeOf(value)};
    forEachDataArray(value, [&](const Array& array) { statistics.add(array); });
    return statistics;
}

} // namespace graft
