#pragma once

#include "model/io/npz.h"

namespace graft {

// Tensors in files of their own: .npy, .npz, .pb (a TensorProto) and tables, told apart by the name's suffix.

bool isTablePath(const QString& path);
Array decodeTensorFile(std::string_view bytes);

/// Only an .npz has several arrays, and names for them. A table is read as `tableType`.
std::vector<NamedArray> decodeArrays(std::string_view bytes, const QString& path, DataType tableType);

/// Atomically. Only an .npz takes several.
void writeArrays(const std::vector<NamedArray>& arrays, const QString& path);

} // namespace graft
