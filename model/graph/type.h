#pragma once

#include "model/graph/data_type.h"

#include <QString>

#include <optional>
#include <tuple>
#include <vector>

namespace graft {

/// One dimension: a number, a name (or an expression of names), or unknown.
struct Dim {
    std::optional<int64_t> size{};
    std::string name{};
    std::string denotation{};

    static Dim of(int64_t size) { return {.size = size}; }
    static Dim named(std::string name) { return {.name = std::move(name)}; }

    /// Some exporters write -1 for "unknown".
    bool isNumber() const { return size.value_or(-1) >= 0; }
    int64_t number() const { return size.value_or(-1); }
    /// Exporters make up such names for dimensions that they could not work out.
    bool hasMadeUpName() const { return name.starts_with("unk__") || name.find("_dim_") != std::string::npos; }
    bool isUnknown() const { return !isNumber() && name.empty(); }

    bool operator==(const Dim&) const = default;
    auto fields() { return std::tie(size, name); }
};

using Shape = std::vector<Dim>;
using Sizes = std::vector<int64_t>;

struct Type {
    enum class Kind { Unknown, Tensor, SparseTensor, Sequence, Map, Optional };

    Kind kind = Kind::Unknown;
    /// The elements of a tensor, or the keys of a map.
    DataType element = DataType::Undefined;
    /// Absent when not even the rank is known.
    std::optional<Shape> shape{};
    /// One entry for what a sequence, map or optional holds.
    std::vector<Type> inner{};
    std::string denotation{};

    static Type tensor(DataType element, std::optional<Shape> shape);
    static Type tensorOfSizes(DataType element, const Sizes& sizes);

    bool isTensor() const { return kind == Kind::Tensor; }
    bool hasRank() const { return shape.has_value(); }
    /// Empty when the rank is unknown.
    const Shape& dims() const;

    bool operator==(const Type&) const = default;
    auto fields() { return std::tie(kind, element, shape, inner); }
};

/// The product, or nothing if a size is negative or the product overflows.
std::optional<int64_t> elementCount(const Sizes& sizes);

/// An element's position in row-major order, and the way back.
int64_t positionOf(const Sizes& index, const Sizes& sizes);
Sizes indexAt(int64_t position, const Sizes& sizes);

/// The sizes, if every dimension is a number.
std::optional<Sizes> fixedSizes(const Type& type);

/// "batch×3×?", or "scalar".
QString shapeText(const Shape& shape);
QString shapeText(const Sizes& sizes);

/// "[2, 3]".
QString bracketedShape(const Sizes& sizes);
/// "float32", or "sequence<map<int64, float32>>".
QString typeNameText(const Type& type);

/// "float32[batch, 3]".
QString typeText(const Type& type);

} // namespace graft
