#pragma once

#include "model/graph/model.h"

// These functions recurse into nested graphs, whose depth the reader limits, and never along a graph's edges.

namespace graft {

/// Where a graph sits in its model.
struct GraphSite {
    const Graph* graph = nullptr;
    /// The opsets that hold there: the model's, or a function's.
    const Opsets* opsets = nullptr;
    /// For a subgraph: the site around it, and the node and attribute that hold it.
    const GraphSite* parent = nullptr;
    const Node* owner = nullptr;
    const Attribute* attribute = nullptr;
    /// For a function's body and the subgraphs in it.
    const Function* function = nullptr;

    bool isMain() const { return !parent && !function; }
    bool isFunctionBody() const { return !parent && function; }
};

/// Visits the main graph and then each function's body, every graph before its subgraphs.
void forEachGraph(const Model& model, const std::function<void(const GraphSite&)>& visit);

/// Visits the nodes of the graph and of its subgraphs.
void forEachNode(const Graph& graph, const std::function<void(const Node&)>& visit);
void forEachNode(const Model& model, const std::function<void(const Node&)>& visit);

/// Visits initializers and attributes' tensors, at every depth.
void forEachTensor(const Model& model, const std::function<void(const Tensor&)>& visit);

/// Null if the model has no such graph.
const Graph* findGraph(const Model& model, GraphId id);

bool hasSubgraphs(const Node& node);

/// The values of enclosing graphs that the graph, or one inside it, reads.
std::vector<std::string_view> outerValues(const Graph& graph);

/// The values of the node's own graph, or of ones around it, that its subgraphs read.
std::vector<std::string_view> capturedValues(const Node& node);

/// Visits all that the node depends on: a branch's use is a use.
void forEachRead(const Node& node, const auto& visit) {
    for (const std::string& input : node.inputs) {
        if (!input.empty())
            visit(std::string_view(input));
    }
    for (const std::string_view captured : capturedValues(node))
        visit(captured);
}

/// Visits the names that the graph itself defines: inputs, initializers and nodes' outputs.
void forEachDefinition(const Graph& graph, const std::function<void(std::string_view)>& visit);

/// Replaces each of the node's direct subgraphs. The node is shared if none changes.
NodePtr mapSubgraphs(const NodePtr& node, const std::function<GraphPtr(const GraphPtr&, const Attribute&)>& replace);

/// Rewrites every graph, innermost first. `rewrite` returns the graph that it was given to leave it alone.
Model mapGraphs(const Model& model, const std::function<GraphPtr(const GraphPtr&, const GraphSite&)>& rewrite);

/// Lets `edit` change a copy of every node, in every graph.
Model mapNodes(const Model& model, const std::function<void(Node&)>& edit);

/// Replaces the tensors that forEachTensor visits, in the same order.
Model mapTensors(const Model& model, const std::function<TensorPtr(const TensorPtr&)>& replace);

} // namespace graft
