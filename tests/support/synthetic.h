#pragma once

#include "model/graph/model.h"

namespace graft::test {

// Generated graphs on one float input "x" of shape [1, 4], with one output "y".

Model chainModel(int length);
/// `branches` parallel paths of two nodes, joined by one Sum.
Model wideModel(int branches);
/// No names and no repetition. Each node reads recent values, and now and then an old one.
Model randomModel(int nodes, uint32_t seed);
/// Named residual layers of ten nodes, each with a weight of 4 × `width` floats, and a mask that all of them read.
/// `weightAt` gives a layer's bytes.
Model layeredModel(int layers, int64_t width = 4, const std::function<Blob(int layer)>& weightAt = {});
Model withShuffledNodes(Model model, uint32_t seed);

} // namespace graft::test
