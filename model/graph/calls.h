#pragma once

#include "model/graph/model.h"

namespace graft {

/// Why following a model's function calls would never end, or would go past the limits.
struct CallFault {
    QString message;
    /// The call at which it shows.
    const Graph* graph = nullptr;
    const Node* node = nullptr;
};

std::optional<CallFault> findCallFault(const Model& model);

/// The nodes of the main graph and its subgraphs once every call has given way to its function's body. It takes as long
/// as the model is, and not as the result. Throws the message of a CallFault among those calls.
uint64_t inlinedNodeCount(const Model& model);

} // namespace graft
