#pragma once

#include "model/graph/model.h"

#include <QStringList>

namespace graft {

// What the graph tells about a value that has a score for each class.

/// How such a value is scaled.
struct ScoreScale {
    enum class Kind { Unknown, Softmax, Sigmoid, LogProbabilities, Probabilities };

    Kind kind = Kind::Unknown;
    /// For the first two: the activation, and the nodes that rearrange its result into the value, in their order.
    NodePtr activation{};
    std::vector<NodePtr> movers{};

    bool holdsProbabilities() const { return kind != Kind::Unknown && kind != Kind::LogProbabilities; }
};

ScoreScale scaleOfScores(const Graph& graph, const std::string& value);

/// The value, and then those before it that have the same classes in the same order: logits behind a Softmax, say.
std::vector<std::string> classPreservingChain(const Graph& graph, const std::string& value);

/// The classes that a graph names by itself, as scikit-learn's exports do.
struct OwnClasses {
    std::string value;
    /// Numbers are written as text.
    QStringList names;
};

std::vector<OwnClasses> ownClassesOf(const Graph& graph);

} // namespace graft
