#include "model/graph/array_edit.h"

#include "model/base/error.h"
#include "model/base/limits.h"

#include <QFloat16>
#include <QLocale>
#include <QRegularExpression>

#include <bit>
#include <cmath>
#include <cstring>
#include <map>

namespace graft {
namespace {

void storeBits(Array& array, size_t index, uint64_t bits) {
    const auto width = static_cast<size_t>(bitWidth(array.type));
    if (width >= 8) {
        std::memcpy(array.bytes.data() + index * (width / 8), &bits, width / 8);
        return;
    }
    const size_t shift = index * width % 8;
    const unsigned mask = ((1U << width) - 1) << shift;
    char& byte = array.bytes[index * width / 8];
    byte = static_cast<char>((static_cast<uint8_t>(byte) & ~mask) | ((bits << shift) & mask));
}

[[noreturn]] void refuseValue(const QString& value, DataType type) {
    throw Error(Tr::tr("%1 does not fit the type %2."), value, typeName(type));
}

/// What each code of a float type of at most 8 bits stands for.
const std::vector<double>& meaningsOfCodes(DataType type) {
    thread_local std::map<DataType, std::vector<double>> tables;
    std::vector<double>& table = tables[type];
    for (size_t code = table.size(); code < (size_t{1} << bitWidth(type)); ++code)
        table.push_back(Array{type, {1}, std::string(1, static_cast<char>(code))}.numberAt(0));
    return table;
}

/// Ties go to the even code.
uint64_t nearestCode(DataType type, double number) {
    const std::vector<double>& meanings = meaningsOfCodes(type);
    const auto [lowest, highest] = rangeOf(type);
    std::optional<uint64_t> best;
    for (size_t code = 0; code < meanings.size(); ++code) {
        if (meanings[code] == number || (std::isnan(number) && std::isnan(meanings[code])))
            return code;
        if (number < lowest || number > highest || !std::isfinite(meanings[code] - number))
            continue;
        const double gain = best ? std::abs(meanings[*best] - number) - std::abs(meanings[code] - number) : 1;
        if (gain > 0 || (gain == 0 && *best % 2 == 1))
            best = code;
    }
    if (!best)
        refuseValue(toQString(number), type);
    return *best;
}

void setInteger(Array& array, size_t index, uint64_t bits, bool isNegative) {
    storeBits(array, index, bits);
    const bool staysNegative = isSignedInteger(array.type) && array.integerAt(index) < 0;
    if (static_cast<uint64_t>(array.integerAt(index)) != bits || staysNegative != isNegative ||
        (array.type == DataType::Bool && bits > 1))
        refuseValue(isNegative ? toQString(static_cast<int64_t>(bits)) : toQString(bits), array.type);
}

bool holdsWholeNumbers(DataType type) {
    return isInteger(type) || type == DataType::Bool;
}

void setComplex(Array& array, size_t index, double real, double imaginary) {
    const std::string parts =
        Array::ofNumbers(array.type == DataType::Complex64 ? DataType::Float32 : DataType::Float64, {2},
                         {real, imaginary})
            .bytes;
    array.bytes.replace(index * parts.size(), parts.size(), parts);
}

double numberOf(const QString& text) {
    bool isNumber = false;
    const double number = text.trimmed().toLower().replace(u',', u'.').replace("infinity", "inf").toDouble(&isNumber);
    if (!isNumber)
        throw Error(Tr::tr("'%1' is not a number."), text.left(40));
    return number;
}

} // namespace

std::pair<double, double> rangeOf(DataType type) {
    if (isInteger(type)) {
        const double count = std::ldexp(1.0, bitWidth(type));
        return isSignedInteger(type) ? std::pair(-count / 2, count / 2 - 1) : std::pair(0.0, count - 1);
    }
    std::pair<double, double> range{HUGE_VAL, -HUGE_VAL};
    for (const double number : meaningsOfCodes(type)) {
        if (std::isfinite(number))
            range = {std::min(range.first, number), std::max(range.second, number)};
    }
    return range;
}

Array zeros(DataType type, Sizes dims) {
    const int64_t count = elementCount(dims).value_or(-1);
    const std::optional<uint64_t> size = packedSize(type == DataType::String ? DataType::Complex128 : type, count);
    if (!size || *size > limits::newTensorBytes)
        throw Error(Tr::tr("Graft cannot make a tensor of type %1."), typeText(Type::tensorOfSizes(type, dims)));
    return type == DataType::String ? Array::ofStrings(std::move(dims), std::vector<std::string>(count))
                                    : Array{type, std::move(dims), std::string(*size, '\0')};
}

void setNumber(Array& array, size_t index, double number) {
    const DataType type = array.type;
    if (holdsWholeNumbers(type)) {
        if (number != std::trunc(number) || number < -0x1p63 || number >= 0x1p64)
            refuseValue(toQString(number), type);
        setInteger(array, index,
                   number < 0 ? static_cast<uint64_t>(static_cast<int64_t>(number)) : static_cast<uint64_t>(number),
                   number < 0);
    } else if (isFloat(type)) {
        storeBits(array, index, encodeNumber(type, number));
        if (std::isfinite(number) && !std::isfinite(array.numberAt(index)))
            refuseValue(toQString(number), type);
    } else if (isComplex(type)) {
        setComplex(array, index, number, 0);
    } else if (bitWidth(type) > 0) {
        storeBits(array, index, nearestCode(type, number));
    } else {
        refuseValue(toQString(number), type);
    }
}

void setElement(Array& array, size_t index, const QString& text) {
    static const QRegularExpression complexForm(QStringLiteral(R"(^\(?(.*[^eE])([-+].*)[ij]\)?$)"));
    if (array.type == DataType::String) {
        array.strings[index] = toStdString(text);
        return;
    }
    const QString word = text.trimmed().toLower();
    if (const QRegularExpressionMatch parts =
            isComplex(array.type) ? complexForm.match(word) : QRegularExpressionMatch();
        parts.hasMatch()) {
        setComplex(array, index, numberOf(parts.captured(1)), numberOf(parts.captured(2)));
        return;
    }
    // Past 2^53 a double would lose digits.
    bool isWhole = false;
    const uint64_t bits =
        word.startsWith(u'-') ? static_cast<uint64_t>(word.toLongLong(&isWhole)) : word.toULongLong(&isWhole);
    if (isWhole && holdsWholeNumbers(array.type))
        setInteger(array, index, bits, word.startsWith(u'-') && bits != 0);
    else if (array.type == DataType::Bool && (word == u"true" || word == u"false"))
        storeBits(array, index, word == u"true" ? 1 : 0);
    else
        setNumber(array, index, numberOf(text));
}

QString exactTextAt(const Array& array, size_t index) {
    if (array.type == DataType::String)
        return toQString(array.strings[index]);
    if (isComplex(array.type) || holdsWholeNumbers(array.type))
        return array.textAt(index, array.type == DataType::Complex64 ? 9 : 17);
    const double number = array.numberAt(index);
    for (int digits = 6; array.type != DataType::Float64 && digits < 10; ++digits) {
        if (QString text = QString::number(number, 'g', digits); text.toFloat() == static_cast<float>(number))
            return text;
    }
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

Array transposed(const Array& array, const std::vector<int64_t>& perm) {
    const size_t rank = perm.size();
    const size_t width = bitWidth(array.type) / 8;
    Sizes strides(rank, 1);
    for (size_t axis = rank; axis-- > 1;)
        strides[axis - 1] = strides[axis] * array.dims[axis];
    Array result{array.type, Sizes(rank), std::string(array.size() * width, '\0')};
    for (size_t axis = 0; axis < rank; ++axis)
        result.dims[axis] = array.dims[perm[axis]];
    Sizes place(rank);
    int64_t source = 0;
    for (size_t target = 0; target < result.bytes.size(); target += width) {
        std::memcpy(&result.bytes[target], &array.bytes[source * width], width);
        for (size_t axis = rank; axis-- > 0;) {
            source += strides[perm[axis]];
            if (++place[axis] < result.dims[axis])
                break;
            source -= strides[perm[axis]] * std::exchange(place[axis], 0);
        }
    }
    return result;
}

Array converted(const Array& array, DataType type) {
    if (array.type == type)
        return array;
    if (isComplex(array.type) && !isComplex(type))
        throw Error(Tr::tr("Complex numbers do not fit the type %1."), typeName(type));
    Array result = zeros(type, array.dims);
    const bool goesByText = array.type == DataType::String || type == DataType::String || isComplex(array.type);
    for (size_t i = 0, count = array.size(); i < count; ++i) {
        try {
            if (goesByText)
                setElement(result, i, exactTextAt(array, i));
            else if (holdsWholeNumbers(array.type) && holdsWholeNumbers(type))
                setInteger(result, i, static_cast<uint64_t>(array.integerAt(i)),
                           isSignedInteger(array.type) && array.integerAt(i) < 0);
            else
                setNumber(result, i, array.numberAt(i));
        } catch (const Error& error) {
            throw Error(Tr::tr("At element %1: %2"), i, error.message());
        }
    }
    return result;
}

} // namespace graft
