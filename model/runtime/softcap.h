#pragma once

#include "model/graph/model.h"

namespace graft {

/// ONNX caps an Attention's scores and then masks them. ONNX Runtime 1.24 does it the other way round, which lifts a
/// masked key's score to −softcap and so lets it in. In the result no Attention has both a cap and a mask.
Model withSoftcapBeforeMask(const Model& model);

} // namespace graft
