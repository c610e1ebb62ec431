#include "model/graph/subgraph_builder.h"

#include "model/graph/inlining.h"
#include "model/graph/prune.h"

namespace graft {

SubgraphBuilder::Value SubgraphBuilder::addInput(const std::string& hint, Type type) {
    inputs_.push_back({b.freshName(hint), std::move(type)});
    return inputs_.back().name;
}

std::pair<SubgraphBuilder::Value, SubgraphBuilder::Value> SubgraphBuilder::addLoopInputs() {
    Value iteration = addInput("iteration", Type::tensorOfSizes(DataType::Int64, {}));
    return {std::move(iteration), addInput("condition", Type::tensorOfSizes(DataType::Bool, {}))};
}

std::vector<SubgraphBuilder::Value> SubgraphBuilder::addCopyOf(const Graph& graph, const std::vector<Value>& inputs) {
    Node call{.name = b.freshName("body"), .inputs = inputs};
    while (call.outputs.size() < graph.outputs.size())
        call.outputs.push_back(b.freshName("result"));
    const Instance copy = instantiate(graph, call, {}, b.names());
    for (const TensorPtr& weight : copy.weights)
        b.append(*constantNode(weight->name, *weight));
    for (const NodePtr& node : copy.nodes)
        b.append(*node);
    return call.outputs;
}

GraphPtr SubgraphBuilder::finish(const std::vector<Value>& outputs, const std::vector<Type>& types) {
    Graph graph{.name = b.freshName("graph"), .inputs = inputs_};
    // An output must be made in the subgraph, and may be listed only once.
    for (const Value& output : outputs)
        graph.outputs.push_back({b.op("Identity", {output}), types.empty() ? Type() : types.at(graph.outputs.size())});
    graph.nodes = b.takeNodes();
    return removeUnused({.graph = share(std::move(graph))}).model.graph;
}

} // namespace graft
