#pragma once

#include "model/graph/model.h"

#include <unordered_set>

namespace graft {

/// A model before and after a step. Corresponding random nodes get the same seed, so that they draw the same numbers.
class ModelPair {
public:
    ModelPair(const Model& before, const Model& after);

    const Model& before() const { return before_.model; }
    const Model& after() const { return after_.model; }

    /// For each wanted value, whether it cannot be compared, because in both parts it depends on a random node that has
    /// no counterpart in the other. The parts are the two models' graphs or slices of them; the two lists name the same
    /// values in each.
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
