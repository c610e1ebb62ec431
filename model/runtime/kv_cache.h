#pragma once

#include "model/graph/model.h"

#include <set>

namespace graft {

/// The values of a main graph that carry the keys and values of earlier tokens from one run to the next.
struct KvCache {
    /// Those that come in and those that go out.
    std::set<std::string, std::less<>> values{};
    /// What there is to keep after a run: the outputs, and the inputs that no output replaces.
    std::set<std::string, std::less<>> kept{};
};

/// By the attention that reads them, and by the usual names: "past_key_values.0.key" and "present.0.key".
KvCache findKvCache(const Graph& graph);

} // namespace graft
