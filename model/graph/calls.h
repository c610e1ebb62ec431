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

} // namespace graft
