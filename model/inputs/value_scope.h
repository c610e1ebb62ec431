#pragma once

#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

#include <map>

namespace graft {

/// A graph as the node that runs it sees it. It finds the types and constants of what comes from outside, too.
class ValueScope {
public:
    /// The main graph's. The model and the types must outlive it.
    ValueScope(const Model& model, const TypeTable& types);
    /// That of a subgraph of `owner`, or of the body of the function that it calls.
    ValueScope(const GraphPtr& graph, const ValueScope& outer, const Node& owner, bool isFunction);

    const GraphIndex& index() const { return *index_; }
    const Graph& graph() const { return index_->graph(); }
    /// Both are null for the main graph.
    const ValueScope* outer() const { return outer_; }
    const Node* owner() const { return owner_; }
    bool isFunction() const { return isFunction_; }

    /// Empty if the rank is not known.
    Shape shapeOf(std::string_view value) const;
    /// The elements of a small constant; none for any other value.
    std::vector<double> constantOf(std::string_view value) const;
    /// The scopes of the node's subgraphs, or of the function that it calls. A function has one for all its calls.
    std::vector<const ValueScope*> scopesIn(const Node& node) const;

private:
    using Scopes = std::map<GraphId, std::unique_ptr<ValueScope>>;

    /// The scope that defines the value, and its name there.
    std::pair<const ValueScope*, std::string_view> homeOf(std::string_view value) const;
    TensorPtr storedAs(std::string_view value) const;

    const Model* model_;
    const TypeTable* types_;
    std::shared_ptr<const GraphIndex> index_;
    const ValueScope* outer_ = nullptr;
    const Node* owner_ = nullptr;
    bool isFunction_ = false;
    /// The main graph's scope keeps all the others.
    std::unique_ptr<Scopes> ownedScopes_;
    Scopes* scopes_;
};

/// Visits each node once: a graph's in their order, and after each node those of the graphs that it runs.
void forEachNodeInScope(const ValueScope& main, const std::function<void(const Node&, const ValueScope&)>& visit);

/// The dimension on an axis that may count from the end; an unknown one if there is no such axis.
Dim dimAt(const Shape& shape, int64_t axis);

} // namespace graft
