#pragma once

#include "model/inspect/probe.h"

namespace graft {

/// A backward pass in numbers. A tensor of several elements is given by its range.
struct Backpropagation {
    struct Edge {
        QString value;
        /// Empty if the loss does not depend on it.
        QString gradient{};
        /// For each input of the node that gives the value: the value's gradient × the node's slope = what it hands on.
        QStringList chainRule{};
    };

    std::string loss;
    /// By the name of each value of the main graph that leads to the loss.
    std::map<std::string, Edge> edges{};
};

/// Of the model's loss or, without one, of the sum of its first float output. Throws an Error if there is no gradient.
Backpropagation backpropagate(const RunContext& subject, const Job& job);

} // namespace graft
