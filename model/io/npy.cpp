#include "model/io/npy.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace graft {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";

constexpr auto numpyTypes = std::to_array<std::pair<std::string_view, DataType>>({{"f2", DataType::Float16},
                                                                                  {"f4", DataType::Float32},
                                                                                  {"f8", DataType::Float64},
                                                                                  {"i1", DataType::Int8},
                                                                                  {"i2", DataType::Int16},
                                                                                  {"i4", DataType::Int32},
                                                                                  {"i8", DataType::Int64},
                                                                                  {"u1", DataType::UInt8},
                                                                                  {"u2", DataType::UInt16},
                                                                                  {"u4", DataType::UInt32},
                                                                                  {"u8", DataType::UInt64},
                                                                                  {"b1", DataType::Bool},
                                                                                  {"c8", DataType::Complex64},
                                                                                  {"c16", DataType::Complex128}});

struct NpyHeader {
    QString descriptor;
    bool isFortran = false;
    Sizes dims{};
    std::string_view data{};
};

NpyHeader parseNpyHeader(std::string_view bytes) {
    if (!bytes.starts_with(npyMagic) || bytes.size() < 12)
        throw Error(Tr::tr("It is not a NumPy array."));
    const size_t lengthBytes = bytes[6] == 1 ? 2 : 4;
    size_t length = 0;
    std::memcpy(&length, &bytes[8], lengthBytes);
    if (length > bytes.size() - 8 - lengthBytes)
        throw Error(Tr::tr("Its header is truncated."));
    const QString text = toQString(bytes.substr(8 + lengthBytes, length));
    static const QRegularExpression descriptor(R"('descr':\s*'([<>|=]?[a-zA-Z]\d*)')");
    static const QRegularExpression shape(R"('shape':\s*\(([\d\sL,]*)\))");
    static const QRegularExpression fortran(R"('fortran_order':\s*True)");
    NpyHeader header{descriptor.match(text).captured(1), fortran.match(text).hasMatch()};
    if (header.descriptor.isEmpty() || !shape.match(text).hasMatch())
        throw Error(Tr::tr("It is not a plain array of numbers or strings."));
    for (const QString& size :
         shape.match(text).captured(1).remove(u'L').remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        bool fits = false;
        header.dims.push_back(size.toLongLong(&fits));
        header.dims.back() = fits ? header.dims.back() : -1;
    }
    header.data = bytes.substr(8 + lengthBytes + length);
    return header;
}

std::string inRowOrder(std::string_view data, const Sizes& dims, size_t itemBytes) {
    std::string result(data.size(), '\0');
    Sizes place(dims.size());
    for (size_t source = 0; source < data.size(); source += itemBytes) {
        size_t target = 0;
        for (size_t axis = 0; axis < dims.size(); ++axis)
            target = target * dims[axis] + place[axis];
        data.copy(&result[target * itemBytes], itemBytes, source);
        for (size_t axis = 0; axis < dims.size() && ++place[axis] == dims[axis]; ++axis)
            place[axis] = 0;
    }
    return result;
}

std::vector<std::string> unpaddedStrings(const std::string& data, size_t itemBytes, bool isUnicode) {
    std::vector<std::string> strings;
    for (size_t first = 0; first < data.size(); first += itemBytes) {
        std::string text = data.substr(first, itemBytes);
        if (isUnicode) {
            std::u32string letters(itemBytes / 4, 0);
            std::memcpy(letters.data(), text.data(), itemBytes);
            text = QString::fromStdU32String(letters).toStdString();
        }
        strings.push_back(text.substr(0, text.find_last_not_of('\0') + 1));
    }
    return strings;
}

std::string npyFile(const std::string& descriptor, const Sizes& dims, const std::string& data) {
    std::string header = "{'descr': '<" + descriptor + "', 'fortran_order': False, 'shape': (";
    for (const int64_t size : dims)
        header += std::to_string(size) + ", ";
    header += "), }";
    header.resize((header.size() + 10) / 64 * 64 + 53, ' ');
    header += '\n';
    const auto length = static_cast<uint16_t>(header.size());
    return std::string(npyMagic) + '\1' + '\0' + static_cast<char>(length & 0xff) + static_cast<char>(length >> 8) +
           header + data;
}

} // namespace

Array decodeNpy(std::string_view bytes) {
    const NpyHeader header = parseNpyHeader(bytes);
    const std::string code = header.descriptor.sliced(header.descriptor.front().isLetter() ? 0 : 1).toStdString();
    if (code.front() == 'O')
        throw Error(Tr::tr("It holds pickled Python objects, which Graft does not load."));
    const auto* known = std::ranges::find(numpyTypes, code, &std::pair<std::string_view, DataType>::first);
    const bool isText = code.front() == 'U' || code.front() == 'S';
    const size_t itemBytes = size_t{toQString(code).sliced(1).toUInt()} * (code.front() == 'U' ? 4 : 1);
    if ((known == numpyTypes.end() && !isText) || itemBytes == 0)
        throw Error(Tr::tr("Its type '%1' has no counterpart in ONNX."), header.descriptor);
    const auto count = static_cast<uint64_t>(elementCount(header.dims).value_or(INT64_MAX));
    if (count > header.data.size() / itemBytes)
        throw Error(Tr::tr("It is truncated: it has too few bytes for the shape %1."), shapeText(header.dims));

    const std::string_view stored = header.data.substr(0, count * itemBytes);
    std::string data = header.isFortran ? inRowOrder(stored, header.dims, itemBytes) : std::string(stored);
    if (header.descriptor.front() == u'>' && code.front() != 'S') {
        const size_t word = isText ? 4 : itemBytes / (code.front() == 'c' ? 2 : 1);
        for (size_t first = 0; first < data.size(); first += word)
            std::reverse(&data[first], &data[first] + word);
    }
    return isText ? Array::ofStrings(header.dims, unpaddedStrings(data, itemBytes, code.front() == 'U'))
                  : Array{known->second, header.dims, std::move(data)};
}

std::string encodeNpy(const Array& array) {
    if (array.type == DataType::String) {
        size_t longest = 1;
        for (const std::string& text : array.strings)
            longest = std::max(longest, toQString(text).toStdU32String().size());
        std::string data;
        for (const std::string& text : array.strings) {
            std::u32string letters = toQString(text).toStdU32String();
            letters.resize(longest);
            data.append(reinterpret_cast<const char*>(letters.data()), longest * 4);
        }
        return npyFile('U' + std::to_string(longest), array.dims, data);
    }
    const auto* known = std::ranges::find(numpyTypes, array.type, &std::pair<std::string_view, DataType>::second);
    if (known == numpyTypes.end())
        return encodeNpy(converted(array, isInteger(array.type) ? DataType::Int8 : DataType::Float32));
    return npyFile(std::string(known->first), array.dims, array.bytes);
}

} // namespace graft
