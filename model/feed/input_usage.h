#pragma once

#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// What the graph does with an integer input, which tells the values that it may take.
struct InputUsage {
    static constexpr int64_t unbounded = INT64_MAX;

    /// The smallest table that it indexes, such as an embedding's vocabulary.
    int64_t indexBound = unbounded;
    /// It serves as a size, a count or a divisor, so that zero will not do.
    bool mustBePositive = false;
};

/// Follows the input through the operators that only move its elements.
InputUsage usageOf(std::string_view input, const GraphIndex& index, const TypeTable& types);

} // namespace graft
