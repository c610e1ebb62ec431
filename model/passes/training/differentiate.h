#pragma once

#include "model/annotations/gradient_mark.h"
#include "model/passes/pass.h"

namespace graft {

struct Differentiated {
    Model model;
    /// The values that hold the gradients, in the order of what was asked for. They are no outputs yet.
    std::vector<std::string> gradients;
    QStringList notes;
};

/// Adds the nodes for the gradient of the sum of `loss`'s elements by each of `variables`, all values of the main
/// graph. An opset below 16 is raised, and nodes on the way that have no rule are spelled out; if the context verifies,
/// that is proved by running. Throws an Error that names a node which no gradient can pass.
Differentiated differentiate(const Model& original, const std::string& loss, const std::vector<std::string>& variables,
                             PassContext& context);

} // namespace graft
