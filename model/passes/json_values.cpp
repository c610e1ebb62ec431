#include "model/passes/json_values.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/passes/options.h"

namespace graft {
namespace {

void collectLeaves(const QJsonValue& json, const Sizes& dims, size_t depth, std::vector<QJsonValue>& leaves) {
    const QJsonArray list = json.toArray();
    if (json.isArray() != (depth < dims.size()) || (json.isArray() && list.size() != dims[depth]))
        throw Error(Tr::tr("The lists of values differ in length: %1 does not fit the shape %2."), jsonText(json),
                    shapeText(dims));
    if (json.isNull() || json.isObject())
        throw Error(Tr::tr("%1 is neither a number nor a string."), jsonText(json));
    if (!json.isArray())
        leaves.push_back(json);
    for (const QJsonValue item : list)
        collectLeaves(item, dims, depth + 1, leaves);
}

TensorPtr tensorFromJson(const QJsonValue& json) {
    const std::optional<DataType> type = dataTypeNamed(json["type"].toString().toStdString());
    Array array = arrayFromJson(json.isObject() ? json["values"] : json);
    if (json.isObject() && !type)
        throw Error(Tr::tr("A tensor needs a 'type' and 'values'."));
    return share(Tensor::fromArray(
        {}, converted(array, type.value_or(array.type == DataType::Float64 ? DataType::Float32 : array.type))));
}

template <class Element>
std::vector<Element> listFromJson(const QJsonValue& json, DataType type) {
    const Array array = converted(arrayFromJson(json), type);
    if (array.dims.size() > 1)
        throw Error(Tr::tr("It takes a flat list."));
    std::vector<Element> list;
    for (size_t i = 0; i < array.size(); ++i) {
        if constexpr (std::is_same_v<Element, std::string>)
            list.push_back(array.strings[i]);
        else if constexpr (std::is_same_v<Element, float>)
            list.push_back(static_cast<float>(array.numberAt(i)));
        else
            list.push_back(array.integerAt(i));
    }
    return list;
}

template <class Element>
Element singleFromJson(const QJsonValue& json, DataType type) {
    const std::vector<Element> list = listFromJson<Element>(json, type);
    if (list.size() != 1)
        throw Error(Tr::tr("It takes one value, not %1."), list.size());
    return list.front();
}

Attribute::Value attributeValue(const std::string& name, Attribute::Kind kind, const QJsonValue& json) {
    using Kind = Attribute::Kind;
    switch (kind) {
    case Kind::Int:
        if (const std::optional<DataType> type = dataTypeNamed(json.toString().toStdString()))
            return static_cast<int64_t>(*type);
        return singleFromJson<int64_t>(json, DataType::Int64);
    case Kind::Float:
        return singleFromJson<float>(json, DataType::Float32);
    case Kind::String:
        return singleFromJson<std::string>(json, DataType::String);
    case Kind::Ints:
        return listFromJson<int64_t>(json, DataType::Int64);
    case Kind::Floats:
        return listFromJson<float>(json, DataType::Float32);
    case Kind::Strings:
        return listFromJson<std::string>(json, DataType::String);
    case Kind::Tensor:
        return tensorFromJson(json);
    case Kind::Graph:
        if (json == QJsonObject())
            return share(Graph{.name = name});
        throw Error(Tr::tr("A subgraph starts empty, as {}, and is then edited in place."));
    default:
        throw Error(Tr::tr("Graft cannot set an attribute of its type."));
    }
}

} // namespace

Shape shapeFromJson(const QJsonArray& json) {
    Shape shape;
    for (const QJsonValue item : json) {
        const QString name = item.toString().trimmed();
        bool isNumber = false;
        const int64_t size = item.isDouble() ? item.toInteger() : name.toLongLong(&isNumber);
        if (item.isDouble() || isNumber)
            shape.push_back(size < 0 ? Dim() : Dim::of(size));
        else
            shape.push_back(Dim::named(name == u"?" ? std::string() : toStdString(name)));
    }
    return shape;
}

QJsonArray shapeToJson(const Shape& shape) {
    QJsonArray json;
    for (const Dim& dim : shape) {
        if (dim.isNumber())
            json << static_cast<qint64>(dim.number());
        else
            json << (dim.isUnknown() ? QJsonValue() : toQString(dim.name));
    }
    return json;
}

QJsonArray usualPermutation(const Type& type) {
    const auto rank = static_cast<int>(type.hasRank() ? type.dims().size() : 2);
    QJsonArray perm;
    for (int axis = 0; axis < rank; ++axis)
        perm << axis;
    if (rank > 1)
        perm << perm.takeAt(rank == 4 ? 1 : rank - 2);
    return perm;
}

Array arrayFromJson(const QJsonValue& json) {
    Sizes dims;
    for (QJsonValue inner = json; inner.isArray(); inner = inner[0])
        dims.push_back(inner.toArray().size());
    std::vector<QJsonValue> leaves;
    collectLeaves(json, dims, 0, leaves);
    const bool isWhole =
        std::ranges::all_of(leaves, [](const QJsonValue& leaf) { return leaf.isBool() || isWholeNumber(leaf); });
    const bool hasStrings = std::ranges::any_of(leaves, &QJsonValue::isString);
    const DataType numberType = isWhole ? DataType::Int64 : DataType::Float64;
    Array array = zeros(hasStrings ? DataType::String : numberType, dims);
    for (size_t i = 0; i < leaves.size(); ++i) {
        const QJsonValue& leaf = leaves[i];
        if (leaf.isBool())
            setElement(array, i, toQString(leaf.toBool() ? 1 : 0));
        else
            setElement(array, i, leaf.isString() ? leaf.toString() : jsonText(leaf));
    }
    return array;
}

Attribute::Kind attributeKindOf(const QJsonValue& json) {
    using Kind = Attribute::Kind;
    if (json.isObject())
        return json == QJsonObject() ? Kind::Graph : Kind::Tensor;
    const DataType type = arrayFromJson(json).type;
    if (type == DataType::String)
        return json.isArray() ? Kind::Strings : Kind::String;
    if (type == DataType::Int64)
        return json.isArray() ? Kind::Ints : Kind::Int;
    return json.isArray() ? Kind::Floats : Kind::Float;
}

Attribute attributeFromJson(const std::string& name, Attribute::Kind kind, const QJsonValue& json) {
    if (json["reference"].isString())
        return {.name = name, .kind = kind, .reference = toStdString(json["reference"].toString())};
    try {
        return Attribute::of(name, attributeValue(name, kind, json));
    } catch (const Error& error) {
        throw Error(Tr::tr("The attribute '%1' cannot be %2. %3"), toSingleLine(name), jsonText(json), error.message());
    }
}

const QStringList& attributeKindNames() {
    static const QStringList names{"undefined", "float",  "int",  "string", "tensor",
                                   "graph",     "floats", "ints", "strings"};
    return names;
}

QStringList elementTypeNames() {
    QStringList names;
    for (int type = 1; type <= static_cast<int>(DataType::Int2); ++type)
        names << toQString(typeName(static_cast<DataType>(type)));
    const QStringList usual{"float32", "float16", "bfloat16", "float64", "int64",
                            "int32",   "int8",    "uint8",    "bool",    "string"};
    names = usual + names;
    names.removeDuplicates();
    return names;
}

QJsonArray namesToJson(const std::vector<std::string>& names) {
    QJsonArray json;
    for (const std::string& name : names)
        json << toQString(name);
    return json;
}

} // namespace graft
