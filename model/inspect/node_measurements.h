#pragma once

#include "model/inspect/probe.h"

namespace graft {

// Looking at all nodes of a graph in one run. Each throws an Error if the model does not run.

/// What the nodes of one graph give out, by node.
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

/// The first node or input with either, inside its subgraph or function if it has one. If that has only infinities,
/// which masks hold on purpose, the first with NaN follows.
std::vector<NonFinite> findNonFinite(const RunContext& subject, const Job& job);

struct Profile {
    struct OperatorTime {
        std::string opType;
        double milliseconds = 0;
        int64_t calls = 0;
    };

    /// A node with subgraphs includes their time.
    std::unordered_map<NodeId, double> milliseconds;
    /// The slowest first. Nodes inside subgraphs count here, and those around them do not.
    std::vector<OperatorTime> operators;
};

/// From ONNX Runtime's profiler, of a second run.
Profile profileNodes(const RunContext& subject, const Job& job);

} // namespace graft
