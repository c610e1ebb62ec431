#pragma once

#include "model/passes/pass.h"

namespace graft {

/// The model with an output NAME_grad for each variable.
PassResult withGradients(const Model& model, const std::string& loss, const std::vector<std::string>& variables,
                         PassContext& context);

/// Applies an edit of the loss. If the model has the gradients of that loss, they are taken off first, and built anew.
PassResult editBeneathGradients(const Model& model, const std::string& loss, PassContext& context,
                                const std::function<PassResult(const Model&, PassContext&)>& edit);

} // namespace graft
