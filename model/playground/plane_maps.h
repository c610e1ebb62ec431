#pragma once

#include "model/answers/planes.h"
#include "model/inspect/probe.h"

namespace graft {

/// What a network for two columns computes all over the plane. The pictures have an alpha channel, and y points up.
struct PlaneMaps {
    /// By value: a picture for each neuron, in the colors of the two labels.
    std::map<std::string, std::vector<QImage>> neurons{};
    /// Which label wins where, and how surely.
    QImage decision{};
};

QColor colorOfLabel(int label);

/// `weights` replace the initializers of the same names. Throws an Error if the model takes no points, or does not run.
PlaneMaps mapPlane(Model model, const std::vector<TensorPtr>& weights, const Job& job);

} // namespace graft
