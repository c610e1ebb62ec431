#pragma once

#include "model/graph/array.h"
#include "model/io/table.h"

#include <span>

namespace graft {

/// Some columns of the first `rows` rows, as [rows, columns] of `type`. A bad cell is named by its line and column.
Array arrayOfColumns(const Table& table, std::span<const size_t> columns, size_t rows, DataType type);

/// Reads a table of one tensor's elements, which may be NaN, infinite or complex, as [rows, columns] of `type`.
Array decodeCsv(std::string_view bytes, DataType type);
/// One line for each stretch of the last axis, or for each element of a vector.
std::string encodeCsv(const Array& array);

} // namespace graft
