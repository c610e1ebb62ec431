#pragma once

#include "model/passes/pass.h"

namespace graft {

/// Takes the model and its functions to another standard opset. Throws an Error that names the nodes which it cannot.
PassResult convertOpset(const Model& model, int64_t opset, PassContext& context);

} // namespace graft
