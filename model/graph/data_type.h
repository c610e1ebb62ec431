#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace graft {

/// ONNX's element types, with their numbers. A number that is not listed is kept as it is.
enum class DataType : int32_t {
    Undefined = 0,
    Float32,
    UInt8,
    Int8,
    UInt16,
    Int16,
    Int32,
    Int64,
    String,
    Bool,
    Float16,
    Float64,
    UInt32,
    UInt64,
    Complex64,
    Complex128,
    BFloat16,
    Float8E4M3FN,
    Float8E4M3FNUZ,
    Float8E5M2,
    Float8E5M2FNUZ,
    UInt4,
    Int4,
    Float4E2M1,
    Float8E8M0,
    UInt2,
    Int2,
};

std::string typeName(DataType type);
/// Also takes ONNX's "float" and "double".
std::optional<DataType> dataTypeNamed(std::string_view name);

/// Bits in one element; 0 for strings and for unknown types.
int bitWidth(DataType type);

/// The four types that ordinary arithmetic takes: float16, bfloat16, float32 and float64.
bool isFloat(DataType type);

bool isInteger(DataType type);
bool isSignedInteger(DataType type);
bool isComplex(DataType type);

} // namespace graft
