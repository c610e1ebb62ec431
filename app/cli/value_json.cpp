#include "app/cli/value_json.h"

#include "model/base/text.h"
#include "model/inspect/value_summary.h"
#include "model/passes/json_values.h"

#include <QJsonArray>

#include <cmath>

namespace graft::cli {
namespace {

constexpr size_t maxValuesInJson = 4096;

QJsonValue elementJson(const Array& array, size_t index) {
    if (array.type == DataType::String)
        return toQString(array.strings[index]);
    if (array.type == DataType::Bool)
        return array.integerAt(index) != 0;
    if (isComplex(array.type))
        return array.textAt(index, 17);
    if (isInteger(array.type) && (isSignedInteger(array.type) || array.integerAt(index) >= 0))
        return static_cast<qint64>(array.integerAt(index));
    const double number = array.numberAt(index);
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number > 0 ? "Infinity" : "-Infinity";
    return number;
}

size_t leafCount(const RunValue& value) {
    size_t count = value.kind == RunValue::Kind::Tensor ? value.array.size() : 0;
    for (const RunValue& item : value.items)
        count += leafCount(item);
    return count;
}

QJsonValue contentsJson(const RunValue& value) {
    QJsonArray list;
    switch (value.kind) {
    case RunValue::Kind::Tensor:
        for (size_t i = 0; i < value.array.size(); ++i)
            list << elementJson(value.array, i);
        return list;
    case RunValue::Kind::Sequence:
        for (const RunValue& item : value.items)
            list << contentsJson(item);
        return list;
    case RunValue::Kind::Map: {
        QJsonObject map;
        const Array& keys = value.items.at(0).array;
        for (size_t i = 0; i < keys.size(); ++i)
            map[elementJson(keys, i).toVariant().toString()] = elementJson(value.items.at(1).array, i);
        return map;
    }
    case RunValue::Kind::Nothing:
        break;
    }
    return {};
}

} // namespace

QJsonObject declarationJson(std::string_view name, const Type& type) {
    return {{"name", toQString(name)},
            {"type", typeNameText(type)},
            {"shape", type.hasRank() ? QJsonValue(shapeToJson(type.dims())) : QJsonValue()}};
}

QJsonObject differenceJson(std::string_view name, const Difference& difference) {
    return {{"name", toQString(name)},
            {"matches", difference.matches()},
            {"mismatches", static_cast<qint64>(difference.mismatches)},
            {"largest_error", difference.largest},
            {"message", difference.text()}};
}

QJsonObject valueJson(const NamedValue& named) {
    QJsonObject json = declarationJson(named.name, typeOf(named.value));
    if (named.value.kind == RunValue::Kind::Sequence)
        json["shape"] = QJsonArray{static_cast<qint64>(named.value.items.size())};
    if (leafCount(named.value) <= maxValuesInJson)
        json["values"] = contentsJson(named.value);
    return json;
}

} // namespace graft::cli
