#pragma once

#include "model/graph/array.h"

namespace graft {

/// Reads NumPy's format, in either byte order and in C or Fortran order. Pickled objects are refused.
Array decodeNpy(std::string_view bytes);

/// A type that NumPy lacks is written as the nearest one that holds all of its values.
std::string encodeNpy(const Array& array);

} // namespace graft
