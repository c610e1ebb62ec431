#include "model/io/value_file.h"

#include "model/base/error.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/onnx_codec.h"

#include <QDir>

namespace graft {
namespace {

using ValueKind = RunValue::Kind;

// The fields of onnx-data.proto. A sequence and an optional number theirs alike.
enum ContainerField : uint32_t { ElementKind = 2, Tensors = 3, Sequences = 5, Maps = 6, Optionals = 7 };
enum MapField : uint32_t { KeyType = 2, IntegerKeys = 3, StringKeys = 4, MapValues = 5 };

RunValue decodeMap(WireReader reader);

RunValue decodeContainer(WireReader reader, bool isOptional) {
    RunValue sequence{ValueKind::Sequence};
    while (reader.next()) {
        if (reader.key() == bytesKey(Tensors))
            sequence.items.push_back({.array = decodeTensorFile(reader.payload())});
        else if (reader.key() == bytesKey(Maps))
            sequence.items.push_back(decodeMap(reader.message()));
        else if (reader.key() == bytesKey(Sequences) || reader.key() == bytesKey(Optionals))
            sequence.items.push_back(decodeContainer(reader.message(), reader.number() == Optionals));
    }
    if (!isOptional)
        return sequence;
    return sequence.items.empty() ? RunValue{ValueKind::Nothing} : std::move(sequence.items.front());
}

/// Arrays of one type, one after the other.
Array joined(const std::vector<const Array*>& parts, Sizes dims) {
    Array whole{parts.empty() ? DataType::Float32 : parts.front()->type, std::move(dims)};
    for (const Array* part : parts) {
        whole.bytes += part->bytes;
        whole.strings.insert(whole.strings.end(), part->strings.begin(), part->strings.end());
    }
    return whole;
}

RunValue decodeMap(WireReader reader) {
    std::vector<int64_t> integers;
    std::vector<std::string> strings;
    RunValue values;
    while (reader.next()) {
        if (reader.number() == IntegerKeys)
            reader.appendTo(integers);
        else if (reader.key() == bytesKey(StringKeys))
            strings.push_back(reader.payload());
        else if (reader.key() == bytesKey(MapValues))
            values = decodeContainer(reader.message(), false);
    }
    const Sizes dims{std::ssize(values.items)};
    std::vector<const Array*> parts;
    for (const RunValue& item : values.items) {
        if (item.array.size() == 1 && item.array.type == values.items.front().array.type)
            parts.push_back(&item.array);
    }
    if (parts.size() != values.items.size() || parts.size() != std::max(integers.size(), strings.size()))
        throw Error(Tr::tr("A map needs one number or text for each key."));
    return {.kind = ValueKind::Map,
            .items = {{.array = strings.empty() ? Array::ofIntegers(dims, integers) : Array::ofStrings(dims, strings)},
                      {.array = joined(parts, dims)}}};
}

EncodedMessage encodeValue(const RunValue& value, const std::string& name) {
    if (value.kind == ValueKind::Tensor)
        return encodeTensor(Tensor::fromArray(name, value.array));
    WireWriter writer;
    writer.optionalBytes(1, name);
    if (value.kind == ValueKind::Map) {
        const Array& keys = value.items.at(0).array;
        const Array& numbers = value.items.at(1).array;
        const size_t width = bitWidth(numbers.type) / 8;
        RunValue values{ValueKind::Sequence};
        writer.integer(KeyType, static_cast<int64_t>(keys.type));
        for (size_t i = 0; i < keys.size(); ++i) {
            if (keys.type == DataType::String)
                writer.bytes(StringKeys, keys.strings[i]);
            else
                writer.integer(IntegerKeys, keys.integerAt(i));
            values.items.push_back({.array = width == 0
                                                 ? Array::ofStrings({}, {numbers.strings.at(i)})
                                                 : Array{numbers.type, {}, numbers.bytes.substr(i * width, width)}});
        }
        writer.message(MapValues, encodeValue(values, {}));
    } else if (!value.items.empty()) {
        const ValueKind inner = value.items.front().kind;
        const uint32_t field = inner == ValueKind::Tensor ? Tensors : (inner == ValueKind::Map ? Maps : Sequences);
        // The kinds are numbered in the order of their fields.
        writer.integer(ElementKind, field - ElementKind);
        for (const RunValue& item : value.items)
            writer.message(field, encodeValue(item, {}));
    }
    return writer.finish();
}

} // namespace

RunValue readValueProto(const QString& path, const Type& type) {
    const std::string bytes = readFileBytes(path);
    WireSource source(bytes);
    try {
        if (type.kind == Type::Kind::Map)
            return decodeMap(WireReader(source));
        if (type.kind == Type::Kind::Sequence || type.kind == Type::Kind::Optional)
            return decodeContainer(WireReader(source), type.kind == Type::Kind::Optional);
        RunValue value{.array = decodeTensorFile(bytes)};
        // NumPy has no bfloat16, so ONNX's older test data holds its bits.
        if (value.array.type == DataType::UInt16 && type.element == DataType::BFloat16)
            value.array.type = type.element;
        return value;
    } catch (const WireError&) {
        throw Error(Tr::tr("Cannot read %1. It is truncated, or holds no %2."), path, typeNameText(type));
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read %1. %2"), path, error.message());
    }
}

QStringList testDataFiles(const QString& folder, const QString& stem) {
    QDir set(folder);
    if (const QStringList sets = set.entryList({"test_data_set_*"}, QDir::Dirs, QDir::Name); !sets.isEmpty())
        set.cd(sets.first());
    QStringList files;
    while (set.exists(formatMessage("%1_%2.pb", stem, files.size())))
        files << set.filePath(formatMessage("%1_%2.pb", stem, files.size()));
    return files;
}

std::vector<NamedArray> flattened(const NamedValue& named) {
    const auto& [name, value] = named;
    if (value.kind == ValueKind::Tensor)
        return {{name, value.array}};
    if (value.kind == ValueKind::Map)
        return {{name, value.items.at(1).array}, {name + ".keys", value.items.at(0).array}};
    std::vector<const Array*> rows;
    for (const RunValue& item : value.items) {
        if (item.kind == ValueKind::Map && (rows.empty() || item.items.at(0).array == value.items[0].items.at(0).array))
            rows.push_back(&item.items.at(1).array);
    }
    if (!rows.empty() && rows.size() == value.items.size())
        return {{name, joined(rows, {std::ssize(rows), static_cast<int64_t>(rows.front()->size())})},
                {name + ".keys", value.items.front().items.at(0).array}};
    std::vector<NamedArray> arrays;
    for (size_t i = 0; i < value.items.size(); ++i)
        std::ranges::move(flattened({name + '.' + std::to_string(i), value.items[i]}), std::back_inserter(arrays));
    return arrays;
}

void writeValues(const NamedValues& values, const QString& path) {
    if (values.size() == 1 && path.endsWith(u".pb", Qt::CaseInsensitive)) {
        writeFileAtomically(path, QByteArray::fromStdString(encodeValue(values[0].value, values[0].name).flattened()));
        return;
    }
    std::vector<NamedArray> arrays;
    for (const NamedValue& named : values)
        std::ranges::move(flattened(named), std::back_inserter(arrays));
    if (values.size() == 1 && !path.endsWith(u".npz", Qt::CaseInsensitive))
        std::erase_if(arrays, [&](const NamedArray& array) { return array.name == values[0].name + ".keys"; });
    writeArrays(arrays, path);
}

} // namespace graft
