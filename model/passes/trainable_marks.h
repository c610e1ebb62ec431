#pragma once

#include "model/annotations/trainable.h"

namespace graft {

// Whether a tensor is trained by default depends on the nodes around it, which a rewrite may change. These functions
// put an explicit mark on each tensor whose default has changed, so that no rewrite changes what is trained.

/// Exactly these initializers of the main graph are trainable in the result.
Model withExactlyTrainable(Model model, const TensorNames& trainable);

/// Each initializer that `before` has too is trainable in the result if it was there. New ones keep their default.
Model withTrainableAsBefore(const Model& before, Model after);

/// Whether the tensor carries a mark that keeps it from being trained.
bool hasFrozenMark(const Tensor& tensor);

} // namespace graft
