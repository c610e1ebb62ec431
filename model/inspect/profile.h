#pragma once

#include "model/inspect/probe.h"

namespace graft {

struct Profile {
    /// What the runtime runs as one piece.
    struct Kernel {
        /// Those of the node that does its work; the runtime's own for one that it has added.
        std::string name;
        std::string opType;
        std::string runtimeOpType;
        std::optional<ItemRef> item{};
        /// The labels of the other nodes that the optimizer has fused into it.
        std::vector<std::string> fused{};
        double milliseconds = 0;
    };

    struct OperatorTime {
        std::string opType;
        double milliseconds = 0;
        int64_t calls = 0;
    };

    /// A node with subgraphs includes their time.
    std::unordered_map<NodeId, double> milliseconds;
    /// In both, the slowest come first. Nodes inside subgraphs count, and those around them do not.
    std::vector<Kernel> kernels;
    std::vector<OperatorTime> operators;
};

/// Times the nodes with ONNX Runtime's profiler, as the median of a few runs after the first. If the options turn the
/// optimizer on, its fused kernels are traced back to the model's nodes. Throws an Error if the model does not run.
Profile profileNodes(const RunContext& subject, const Job& job);

/// The graph that the runtime runs at the options' level of optimization. Throws an Error if it cannot load the model.
Model optimizedModel(const Model& model, RuntimeOptions options, const Job& job);

/// The highest level keeps pictures in blocks of channels. This passes each such value through the plain layout, under
/// the name that it has in the original, whose `types` are given.
Model withBlockedValuesNamed(Model optimized, const Model& original, const TypeTable& types);

} // namespace graft
