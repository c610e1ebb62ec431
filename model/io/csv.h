#pragma once

#include "model/graph/array.h"

namespace graft {

/// Reads a table of one tensor's elements as [rows, columns] of `type`. It finds the encoding, the separator and a
/// decimal comma by itself, and skips a title, a header and pandas' index. A bad cell is named by its line and column.
Array decodeCsv(std::string_view bytes, DataType type);

/// One line for each stretch of the last axis, or for each element of a vector.
std::string encodeCsv(const Array& array);

/// The text of a file that a Windows program may have written: with a byte-order mark, or in UTF-16.
QString decodedText(std::string_view bytes);

} // namespace graft
