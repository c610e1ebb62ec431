#pragma once

#include "model/graph/model.h"

#include <unordered_set>

namespace graft {

/// A model before and after a step, with seeds that make their random nodes draw alike.
class ModelPair {
public:
    ModelPair(const Model& before, const Model& after);

    const Model& before() const { return before_.model; }
    const Model& after() const { return after_.model; }

    /// Marks the values that cannot be compared, since in both parts they depend on random nodes that have
    /// no counterpart. The parts are the two models or slices of them, and `wanted` has each one's names.
    std::vector<bool> redrawn(const Graph& partBefore, const std::vector<std::string>& wantedBefore,
                              const Graph& partAfter, const std::vector<std::string>& wantedAfter) const;

private:
    struct Side {
        Model model;
        /// Random nodes without a counterpart, and the nodes that hold or call one.
        std::unordered_set<NodeId> unpaired{};
    };

    Side before_;
    Side after_;
};

} // namespace graft
