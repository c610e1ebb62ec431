#include "model/graph/data_type.h"

#include <array>

namespace graft {
namespace {

enum class Family { Other, Float, Signed, Unsigned, Complex };

struct Traits {
    const char* name;
    int bits;
    Family family;
};

constexpr auto traitsTable = std::to_array<Traits>({
    {"undefined", 0, Family::Other},      {"float32", 32, Family::Float},   {"uint8", 8, Family::Unsigned},
    {"int8", 8, Family::Signed},          {"uint16", 16, Family::Unsigned}, {"int16", 16, Family::Signed},
    {"int32", 32, Family::Signed},        {"int64", 64, Family::Signed},    {"string", 0, Family::Other},
    {"bool", 8, Family::Other},           {"float16", 16, Family::Float},   {"float64", 64, Family::Float},
    {"uint32", 32, Family::Unsigned},     {"uint64", 64, Family::Unsigned}, {"complex64", 64, Family::Complex},
    {"complex128", 128, Family::Complex}, {"bfloat16", 16, Family::Float},  {"float8e4m3fn", 8, Family::Other},
    {"float8e4m3fnuz", 8, Family::Other}, {"float8e5m2", 8, Family::Other}, {"float8e5m2fnuz", 8, Family::Other},
    {"uint4", 4, Family::Unsigned},       {"int4", 4, Family::Signed},      {"float4e2m1", 4, Family::Other},
    {"float8e8m0", 8, Family::Other},     {"uint2", 2, Family::Unsigned},   {"int2", 2, Family::Signed},
});

Traits traitsOf(DataType type) {
    const auto index = static_cast<size_t>(type);
    return index < traitsTable.size() ? traitsTable[index] : Traits{nullptr, 0, Family::Other};
}

} // namespace

std::string typeName(DataType type) {
    const char* name = traitsOf(type).name;
    return name ? name : "type" + std::to_string(static_cast<int32_t>(type));
}

std::optional<DataType> dataTypeNamed(std::string_view name) {
    if (name == "float" || name == "double")
        return name == "float" ? DataType::Float32 : DataType::Float64;
    for (size_t number = 1; number < traitsTable.size(); ++number) {
        if (name == traitsTable[number].name)
            return static_cast<DataType>(number);
    }
    return std::nullopt;
}

int bitWidth(DataType type) {
    return traitsOf(type).bits;
}

bool isFloat(DataType type) {
    return traitsOf(type).family == Family::Float;
}

bool isInteger(DataType type) {
    return isSignedInteger(type) || traitsOf(type).family == Family::Unsigned;
}

bool isSignedInteger(DataType type) {
    return traitsOf(type).family == Family::Signed;
}

bool isComplex(DataType type) {
    return traitsOf(type).family == Family::Complex;
}

} // namespace graft
