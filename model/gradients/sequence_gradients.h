#pragma once

#include "model/graph/builder.h"

// The gradient of a sequence is a sequence. These are its zero and its sum, for tensors of the type `element`.

namespace graft {

Builder::Value sequenceOfZerosLike(Builder& b, const Builder::Value& sequence, DataType element);
Builder::Value sumOfSequences(Builder& b, const Builder::Value& first, const Builder::Value& second, DataType element);

} // namespace graft
