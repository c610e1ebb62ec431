#include "model/graph/array.h"

#include "model/base/error.h"

#include <QFloat16>
#include <QStringList>
#include <QtNumeric>

#include <bit>
#include <cmath>
#include <complex>
#include <cstring>

namespace graft {
namespace {

static_assert(std::endian::native == std::endian::little, "Arrays are copied to and from files as they lie in memory");

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

template <class T>
T load(const std::string& bytes, size_t index) {
    T value{};
    std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
    return value;
}

uint64_t bitsAt(const Array& array, size_t index) {
    const auto width = static_cast<size_t>(bitWidth(array.type));
    if (width < 8)
        return (load<uint8_t>(array.bytes, index * width / 8) >> (index * width % 8)) & ((1U << width) - 1);
    uint64_t bits = 0;
    std::memcpy(&bits, array.bytes.data() + index * (width / 8), std::min(width / 8, sizeof bits));
    return bits;
}

/// The finite reading of a sign, exponent and mantissa; callers pick out each format's special codes.
double smallFloat(uint64_t bits, int exponentBits, int mantissaBits, int bias) {
    const auto mantissa = static_cast<double>(bits & ((1U << mantissaBits) - 1));
    const auto exponent = static_cast<int>((bits >> mantissaBits) & ((1U << exponentBits) - 1));
    const double magnitude = exponent == 0 ? std::ldexp(mantissa, 1 - bias - mantissaBits)
                                           : std::ldexp(mantissa + (1 << mantissaBits), exponent - bias - mantissaBits);
    return (bits >> (exponentBits + mantissaBits)) != 0 ? -magnitude : magnitude;
}

double withInfinities(uint64_t bits, int mantissaBits) {
    const double value = smallFloat(bits, 5, mantissaBits, 15);
    if (((bits >> mantissaBits) & 0x1f) != 0x1f)
        return value;
    return (bits & ((1U << mantissaBits) - 1)) == 0 ? std::copysign(HUGE_VAL, value) : notANumber;
}

std::complex<double> complexAt(const Array& array, size_t index) {
    if (array.type == DataType::Complex64)
        return {load<float>(array.bytes, 2 * index), load<float>(array.bytes, 2 * index + 1)};
    return {load<double>(array.bytes, 2 * index), load<double>(array.bytes, 2 * index + 1)};
}

template <class T>
std::string bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

} // namespace

uint64_t encodeNumber(DataType type, double number) {
    const auto single = std::bit_cast<uint32_t>(static_cast<float>(number));
    switch (type) {
    case DataType::Float64:
        return std::bit_cast<uint64_t>(number);
    case DataType::Float32:
        return single;
    case DataType::Float16:
        return std::bit_cast<uint16_t>(qfloat16(static_cast<float>(number)));
    case DataType::BFloat16: // to nearest, ties to even
        return std::isnan(number) ? 0x7fc0 : (single + 0x7fff + ((single >> 16) & 1)) >> 16;
    case DataType::Bool:
        return number != 0 ? 1 : 0;
    default:
        return static_cast<uint64_t>(std::llround(number));
    }
}

Array Array::ofNumbers(DataType type, Sizes dims, const std::vector<double>& numbers) {
    const auto width = static_cast<size_t>(bitWidth(type) / 8);
    if (width == 0 || !(isFloat(type) || isInteger(type) || type == DataType::Bool))
        throw Error(Tr::tr("Graft cannot make values of type %1."), typeName(type));
    Array array{type, std::move(dims), std::string(numbers.size() * width, '\0')};
    for (size_t i = 0; i < numbers.size(); ++i) {
        const uint64_t bits = encodeNumber(type, numbers[i]);
        std::memcpy(array.bytes.data() + i * width, &bits, width);
    }
    return array;
}

Array Array::ofFloats(Sizes dims, const std::vector<float>& numbers) {
    return {DataType::Float32, std::move(dims), bytesOf(numbers)};
}

Array Array::ofIntegers(Sizes dims, const std::vector<int64_t>& integers) {
    return {DataType::Int64, std::move(dims), bytesOf(integers)};
}

Array Array::ofStrings(Sizes dims, std::vector<std::string> strings) {
    return {DataType::String, std::move(dims), {}, std::move(strings)};
}

size_t Array::size() const {
    const auto width = static_cast<size_t>(bitWidth(type));
    const size_t stored = width == 0 ? strings.size() : bytes.size() * 8 / width;
    return std::min(stored, static_cast<size_t>(elementCount(dims).value_or(0)));
}

double Array::numberAt(size_t index) const {
    if (type == DataType::Float32)
        return load<float>(bytes, index);
    if (bitWidth(type) == 0)
        return notANumber;
    const uint64_t bits = bitsAt(*this, index);
    switch (type) {
    case DataType::Float64:
        return std::bit_cast<double>(bits);
    case DataType::Float16:
        return withInfinities(bits, 10);
    case DataType::BFloat16:
        return std::bit_cast<float>(static_cast<uint32_t>(bits << 16));
    case DataType::Float8E4M3FN:
        return (bits & 0x7f) == 0x7f ? notANumber : smallFloat(bits, 4, 3, 7);
    case DataType::Float8E4M3FNUZ:
        return bits == 0x80 ? notANumber : smallFloat(bits, 4, 3, 8);
    case DataType::Float8E5M2:
        return withInfinities(bits, 2);
    case DataType::Float8E5M2FNUZ:
        return bits == 0x80 ? notANumber : smallFloat(bits, 5, 2, 16);
    case DataType::Float4E2M1:
        return smallFloat(bits, 2, 1, 1);
    case DataType::Float8E8M0:
        return bits == 0xff ? notANumber : std::ldexp(1.0, static_cast<int>(bits) - 127);
    case DataType::Complex64:
    case DataType::Complex128:
        return std::abs(complexAt(*this, index));
    default:
        return isSignedInteger(type) ? static_cast<double>(integerAt(index)) : static_cast<double>(bits);
    }
}

int64_t Array::integerAt(size_t index) const {
    if (!isInteger(type) && type != DataType::Bool)
        return std::llround(numberAt(index));
    const int unused = isSignedInteger(type) ? 64 - bitWidth(type) : 0;
    return static_cast<int64_t>(bitsAt(*this, index) << unused) >> unused;
}

QString Array::textAt(size_t index, int digits) const {
    if (type == DataType::String)
        return u'"' + toSingleLine(strings[index], 80) + u'"';
    if (type == DataType::Bool)
        return integerAt(index) != 0 ? QStringLiteral("true") : QStringLiteral("false");
    if (isInteger(type))
        return isSignedInteger(type) ? toQString(integerAt(index)) : toQString(bitsAt(*this, index));
    if (isComplex(type)) {
        const auto number = complexAt(*this, index);
        return QString::asprintf("%.*g%+.*gi", digits, number.real(), digits, number.imag());
    }
    return QString::number(numberAt(index), 'g', digits);
}

std::vector<double> Array::numbers() const {
    std::vector<double> result(size());
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = numberAt(i);
    return result;
}

std::vector<int64_t> Array::integers() const {
    std::vector<int64_t> result(size());
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = integerAt(i);
    return result;
}

QString Array::leadingText(size_t limit, int digits) const {
    const size_t shown = std::min(limit, size());
    QStringList texts;
    for (size_t i = 0; i < shown; ++i)
        texts << textAt(i, digits);
    if (static_cast<int64_t>(shown) < elementCount(dims).value_or(0))
        texts << QStringLiteral("…");
    return texts.join(QStringLiteral(", "));
}

std::optional<uint64_t> packedSize(DataType type, int64_t count) {
    int64_t bits = 0;
    if (count < 0 || bitWidth(type) == 0 || qMulOverflow(count, int64_t{bitWidth(type)}, &bits))
        return std::nullopt;
    return (static_cast<uint64_t>(bits) + 7) / 8;
}

Array takeRows(const Array& array, std::span<const int64_t> rows) {
    Array part{array.type, array.dims};
    part.dims.at(0) = std::ssize(rows);
    const int64_t count = std::max<int64_t>(array.dims[0], 1);
    const int64_t bytes = std::ssize(array.bytes) / count;
    const int64_t strings = std::ssize(array.strings) / count;
    part.bytes.reserve(bytes * rows.size());
    for (const int64_t row : rows) {
        part.bytes.append(array.bytes, row * bytes, bytes);
        part.strings.insert(part.strings.end(), array.strings.begin() + row * strings,
                            array.strings.begin() + (row + 1) * strings);
    }
    return part;
}

} // namespace graft
