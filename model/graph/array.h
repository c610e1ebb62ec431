#pragma once

#include "model/graph/type.h"

#include <span>

namespace graft {

/// A tensor's elements in memory, packed as ONNX's raw_data is: little-endian, row-major, narrow types sharing bytes.
struct Array {
    DataType type = DataType::Float32;
    Sizes dims{};
    std::string bytes{};
    std::vector<std::string> strings{};

    /// Rounds to `type`, which is a float, bool or an integer of at least 8 bits.
    static Array ofNumbers(DataType type, Sizes dims, const std::vector<double>& numbers);
    static Array ofFloats(Sizes dims, const std::vector<float>& numbers);
    static Array ofIntegers(Sizes dims, const std::vector<int64_t>& integers);
    static Array ofStrings(Sizes dims, std::vector<std::string> strings);

    /// The number of elements that are really there, which a damaged tensor's dims may overstate.
    size_t size() const;

    /// The element as a number; the magnitude of a complex one; NaN for a string.
    double numberAt(size_t index) const;
    /// Exact for integer types.
    int64_t integerAt(size_t index) const;
    QString textAt(size_t index, int digits = 6) const;

    std::vector<double> numbers() const;
    std::vector<int64_t> integers() const;
    /// "1, 2, 3, …".
    QString leadingText(size_t limit, int digits = 6) const;

    bool operator==(const Array&) const = default;
    auto fields() { return std::tie(type, dims, bytes, strings); }
};

/// Those rows of an array whose elements are whole bytes, or strings.
Array takeRows(const Array& array, std::span<const int64_t> rows);

/// The bits of the nearest value of a float type of at least 16 bits, or of an integer type.
uint64_t encodeNumber(DataType type, double number);

/// The bytes that `count` elements take, or nothing for strings, unknown types and overflow.
std::optional<uint64_t> packedSize(DataType type, int64_t count);

} // namespace graft
