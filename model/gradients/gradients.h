#pragma once

#include "model/passes/pass.h"
#include "model/training/gradient_mark.h"

namespace graft {

struct Differentiated {
    Model model;
    /// The values that hold the gradients, in the order of what was asked for. They are no outputs yet.
    std::vector<std::string> gradients;
    QStringList notes;
};

/// Adds the nodes for the gradient of the sum of `loss`'s elements by each of `variables`, all values of the main
/// graph. An opset below 16 is raised, and nodes on the way that have no rule are spelt out; if the context verifies,
/// that is proved by running. Throws an Error that names a node which no gradient can pass.
Differentiated differentiate(const Model& original, const std::string& loss, const std::vector<std::string>& variables,
                             PassContext& context);

/// For a model with a loss: a warning at each trainable weight that the loss cannot reach, and at each node in the way.
Problems findGradientObstacles(const Model& model, const TypeTable& types, const SchemaTable& schemas);

} // namespace graft
