#pragma once

#include "model/graph/model.h"

namespace graft {

inline bool isZipMap(const Node& node) {
    return node.opType == "ZipMap" && node.domain == mlDomain;
}

/// The ZipMap that makes the value, directly or through Identity nodes; null if none does.
inline NodePtr zipMapBehind(const Graph& graph, std::string_view value) {
    NodePtr producer = graph.findProducer(value);
    for (size_t steps = 0; producer && producer->is("Identity") && steps < graph.nodes.size(); ++steps)
        producer = graph.findProducer(producer->input(0));
    return producer && isZipMap(*producer) ? producer : nullptr;
}

} // namespace graft
