#pragma once

#include "model/graph/estimate.h"
#include "model/graph/size_formula.h"
#include "model/graph/type.h"

namespace graft {

// The sizes of a type, given those of its named dimensions. A dimension that remains unknown is at least 1.

/// Nothing if the dimension is neither a number, nor one of the names, nor a formula of them.
std::optional<int64_t> sizeAt(const Dim& dim, const DimSizes& sizes);

/// A negative axis counts from the end.
Estimate axisLengthAt(const Type& type, int64_t axis, const DimSizes& sizes);
/// Of the axes from `firstAxis` on.
Estimate elementCountAt(const Type& type, const DimSizes& sizes, size_t firstAxis = 0);
Estimate byteCountAt(const Type& type, const DimSizes& sizes);

} // namespace graft
