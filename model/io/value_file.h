#pragma once

#include "model/graph/run_value.h"
#include "model/io/npz.h"

namespace graft {

// Values of any kind in files: sequences, maps and optionals as well as tensors.

/// A TensorProto, SequenceProto, MapProto or OptionalProto, which only the `type` tells apart.
RunValue readValueProto(const QString& path, const Type& type);

/// The files input_0.pb, input_1.pb… (or with another `stem`) of one of ONNX's test-data folders, or of the first such
/// folder in it.
QStringList testDataFiles(const QString& folder, const QString& stem);

/// As arrays: a sequence as "name.0", "name.1"…; a map, or a sequence of maps with the same keys, as "name" and
/// "name.keys".
std::vector<NamedArray> flattened(const NamedValue& named);

/// Several values go to an .npz. One may also go to a .pb, and a tensor to an .npy or a .csv.
void writeValues(const NamedValues& values, const QString& path);

} // namespace graft
