#include "model/graph/sized_types.h"

namespace graft {

std::optional<int64_t> sizeAt(const Dim& dim, const DimSizes& sizes) {
    if (dim.isNumber())
        return dim.number();
    if (const auto named = sizes.find(dim.name); named != sizes.end())
        return named->second;
    const std::optional<SizeFormula> formula = SizeFormula::parse(dim.name);
    const std::optional<int64_t> size = formula ? formula->valueAt(sizes) : std::nullopt;
    return size >= 0 ? size : std::nullopt;
}

Estimate axisLengthAt(const Type& type, int64_t axis, const DimSizes& sizes) {
    const Shape& dims = type.dims();
    axis += axis < 0 ? std::ssize(dims) : 0;
    if (axis < 0 || axis >= std::ssize(dims))
        return Estimate::atLeast(0);
    const std::optional<int64_t> size = sizeAt(dims[axis], sizes);
    return {static_cast<double>(size.value_or(1)), size.has_value()};
}

Estimate elementCountAt(const Type& type, const DimSizes& sizes, size_t firstAxis) {
    if (!type.hasRank())
        return Estimate::atLeast(0);
    Estimate count{1};
    for (auto axis = static_cast<int64_t>(firstAxis); axis < std::ssize(type.dims()); ++axis)
        count = count * axisLengthAt(type, axis, sizes);
    return count;
}

Estimate byteCountAt(const Type& type, const DimSizes& sizes) {
    const int bits = bitWidth(type.element);
    return bits > 0 ? elementCountAt(type, sizes) * (bits / 8.0) : Estimate::atLeast(0);
}

} // namespace graft
