#pragma once

#include "model/graph/model.h"

namespace graft {

/// ONNX Runtime searches all initializers for each one that it loads: 50,000 take it 15 s. If the main graph has
/// thousands of small constants that only arithmetic reads, the result stores them together and splits them in a run.
Model withPackedConstants(const Model& model);

} // namespace graft
