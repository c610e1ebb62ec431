#pragma once

#include "model/annotations/score.h"
#include "model/graph/builder.h"

// Steps that the scores and the formulas share. Each works at every opset, and is stable for large logits.

namespace graft {

Builder::Value logSoftmax(Builder& b, const Builder::Value& x, int64_t axis, DataType real);
/// log(1 + exp(x)).
Builder::Value stableSoftplus(Builder& b, const Builder::Value& x, DataType real);

/// The true class's entries of `x`. The label, like the result, has size 1 on the classes' axis.
Builder::Value pickClass(Builder& b, const Builder::Value& x, const Shape& shape, int64_t axis,
                         const Builder::Value& label, DataType real);

struct ClassLabels {
    /// In int64, with 0 for those that are left out.
    Builder::Value classes;
    /// 0 for those, and 1 for the rest.
    Builder::Value counted;
};

/// Each position's label after the shift, and whether the ignored label or the mask leaves it out. `mask` may be empty.
ClassLabels classLabelsOf(Builder& b, const Builder::Value& label, const Builder::Value& mask,
                          const ScoreOptions& options, DataType real);

/// Whether the ranks are equal, and the sizes too where both are numbers.
bool shapesAgree(const Shape& a, const Shape& b);

} // namespace graft
