#pragma once

#include "model/passes/pass.h"

namespace graft {

/// Rewrites a model so that a backward graph can be built on it. It sorts the nodes, raises an opset below 16, and
/// replaces the nodes between the variables and the loss that have no gradient rule, as loweringFor() says. The context
/// must be that of `original`.
PassResult preparedForBackward(const Model& original, const std::string& loss,
                               const std::vector<std::string>& variables, PassContext& context);

/// Runs the context's model, `before`, against `after`, and compares their outputs and the loss.
Verdict compareWithLoss(const Model& before, const Model& after, const std::string& loss, PassContext& context);

} // namespace graft
