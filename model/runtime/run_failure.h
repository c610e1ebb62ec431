#pragma once

#include "model/runtime/analysis.h"
#include "model/runtime/protocol.h"

namespace graft {

/// The runtime's failure at its node, without the positions in its source code. `prepared` is the model that it ran.
Problem failureOf(const Model& model, const Model& prepared, const protocol::RunReply& reply);

/// Why the runtime cannot take the model's operators or types, with the rewrite that helps; nothing if the failure is
/// of another kind.
std::optional<Problem> explainMissingKernel(const Problem& failure, const Model& model, const TypeTable& types);

/// Why the node could not work on values of those types, one for each input; empty if only the runtime's words tell.
QString explainTypeMismatch(const Node& node, const std::vector<Type>& arrived, const QString& runtimeWords);

} // namespace graft
