#pragma once

#include "model/graph/node.h"

namespace graft {

// These read only a few elements, and take a tensor that cannot be read for no copy.

/// Equal for tensors of the same type and shape whose first, middle and last bytes agree. Empty if those are unknown.
std::string sampleKeyOf(const Tensor& tensor);

/// Whether `matrix`, which `layer` multiplies by, is the embedding `table` again: perhaps transposed, or quantized.
bool isTiedCopy(const Tensor& table, const Tensor& matrix, const Node& layer);

} // namespace graft
