#pragma once

#include "model/graph/model.h"

namespace graft {

/// How a node without a gradient rule is replaced by nodes that have one, before the model is differentiated.
enum class Lowering {
    /// There is no way. A gradient cannot pass the node.
    None,
    /// A call of one of the model's functions becomes the function's body.
    InlineFunction,
    /// A scikit-learn operator becomes standard ones, as in the pass lift-ml-ops.
    LiftMlOperator,
    /// A standard operator becomes its definition in simpler ones, as in the pass expand-ops.
    ExpandOperator,
};

/// The way to try for this node. The pass that does it may still find no replacement for the operator.
Lowering loweringFor(const Node& node, const Model& model);

} // namespace graft
