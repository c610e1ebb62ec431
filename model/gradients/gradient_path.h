#pragma once

#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The part of a graph that lies between some variables and some losses. The index must outlive it.
class GradientPath {
public:
    GradientPath(const GraphIndex& index, const TypeTable& types, const std::vector<std::string>& losses,
                 const std::vector<std::string>& variables);

    /// Whether the value depends on a variable, through floats alone.
    bool isActive(std::string_view value) const;
    /// Whether a loss reads the value, directly or through nodes of the path.
    bool isReached(std::string_view value) const;
    /// The nodes that a gradient may have to pass, the last one first.
    const std::vector<const Node*>& nodes() const { return nodes_; }
    /// Visits those, and the like of them in their subgraphs, each with the one of nodes() that is it or holds it.
    void forEachNode(const TypeTable& types,
                     const std::function<void(const Node& node, const Node& holder)>& visit) const;
    /// The active values that the node's subgraphs read, each once.
    std::vector<std::string> activeCapturesOf(const Node& node) const;

private:
    bool readsActiveValue(int position) const;
    bool isMarked(const std::vector<bool>& marks, std::string_view value) const;

    const GraphIndex* index_;
    /// Both by the values' numbers.
    std::vector<bool> active_;
    std::vector<bool> reached_;
    std::vector<const Node*> nodes_;
};

} // namespace graft
