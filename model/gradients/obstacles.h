#pragma once

#include "model/gradients/gradient_path.h"
#include "model/runtime/analysis.h"

namespace graft {

/// Why no gradient passes a node, and what to do about it.
struct BlockCause {
    QString text;
    /// The pass that helps, if there is one.
    QString fixPass{};
};

BlockCause causeOfBlock(const Node& node);

/// A node before the loss that turns a value with a gradient into integers; null if there is none.
const Node* whereGradientIsLost(const GraphIndex& index, const TypeTable& types, const GradientPath& path,
                                const std::string& loss);

/// For a model with a loss: a warning at each trainable weight that the loss cannot reach, and at each node in the way.
Problems findGradientObstacles(const Model& model, const TypeTable& types, const SchemaTable& schemas);

} // namespace graft
