#pragma once

#include "model/graph/model.h"
#include "model/io/wire_reader.h"
#include "model/io/wire_writer.h"

namespace graft {

/// Parses a ModelProto. Its graph is null if it has none, and external tensors have no data yet. Throws WireError.
Model decodeModel(WireSource& source);
Type decodeType(std::string_view bytes);
TensorPtr decodeTensor(std::string_view bytes);

/// Gives a message equal to the one that was decoded, apart from what was edited.
EncodedMessage encodeModel(const Model& model);
EncodedMessage encodeTensor(const Tensor& tensor);

} // namespace graft
