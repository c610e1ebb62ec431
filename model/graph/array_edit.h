#pragma once

#include "model/graph/array.h"

namespace graft {

// These take every element type. A value that does not fit is refused with an Error, never wrapped or clipped.

Array zeros(DataType type, Sizes dims);

/// Rounds to the nearest value of a float type.
void setNumber(Array& array, size_t index, double number);

/// Reads what textAt() writes, exactly; a string is taken as it is.
void setElement(Array& array, size_t index, const QString& text);

/// The text that setElement() turns back into the same element.
QString exactTextAt(const Array& array, size_t index);

Array converted(const Array& array, DataType type);
/// For elements of whole bytes; `perm` must order all the axes.
Array transposed(const Array& array, const std::vector<int64_t>& perm);

/// The least and the greatest finite value of an integer type, or of a float type of at most 8 bits.
std::pair<double, double> rangeOf(DataType type);

} // namespace graft
