#pragma once

#include "model/inspect/probe.h"

namespace graft {

// These functions examine all nodes of a graph in one run. Each throws an Error if the model does not run.

/// For each node of a graph, the statistics of all its outputs together.
using NodeMeasures = std::unordered_map<NodeId, ValueStatistics>;

/// If a node fails, those that do not depend on it are still measured.
NodeMeasures measureNodes(const RunContext& subject, GraphId graph, const Job& job);

/// Where NaN or infinity first appears.
struct NonFinite {
    ItemRef item;
    /// The node's first such output, or the input.
    std::string value;
    /// The node's label; empty for an input.
    std::string node;
    QString text;
};

/// The first input or node that has NaN or infinity, looking inside subgraphs and functions too. If it has only
/// infinities, which masks hold on purpose, the first one with NaN is listed after it.
std::vector<NonFinite> findNonFinite(const RunContext& subject, const Job& job);

} // namespace graft
