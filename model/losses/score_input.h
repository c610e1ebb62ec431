#pragma once

#include "model/graph/builder.h"
#include "model/losses/loss_target.h"

namespace graft {

/// The value that a score should read, where `target` is on another scale: the logits behind a Softmax for a
/// cross-entropy, say. It has the target's shape. Any nodes that it needs are made with `builder`.
LossTarget inputForScore(const Graph& graph, const LossTarget& target, Score score, Builder& builder, NamePool& names,
                         QStringList& notes);

} // namespace graft
