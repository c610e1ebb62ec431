#pragma once

#include "model/passes/pass.h"

namespace graft {

/// Takes the model and its functions to another standard opset. Throws an Error that names the nodes which it cannot.
PassResult convertOpset(const Model& model, int64_t opset, PassContext& context);
/// The note of a pass that has had to do so before its own work.
QString convertedFirstNote(int64_t opset);

/// The last standard opset that ONNX's library describes. What an operator means at a later one cannot be known.
int64_t newestKnownOpset(const Job& job);
QString unknownOpsetText(int64_t opset, const Job& job);

} // namespace graft
