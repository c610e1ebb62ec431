#include "model/annotations/training_mode.h"

#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include <set>

namespace graft {
namespace {

bool isInTrainingMode(const Node& node, const GraphSite& site) {
    // Before opset 14, the outputs for the statistics ask for it.
    if (node.is("BatchNormalization"))
        return node.attributeOr<int64_t>("training_mode", 0) != 0 || !node.output(1).empty();
    if (!node.is("Dropout") || node.input(2).empty())
        return false;
    std::vector<const Graph*> scopes;
    for (const GraphSite* scope = &site; scope; scope = scope->parent)
        scopes.push_back(scope->graph);
    const TensorPtr flag = storedTensor(scopes, node.input(2));
    return !flag || !flag->isInMemory() || flag->toArray().integers() != Sizes{0};
}

void appendInInferenceMode(Node node, std::vector<NodePtr>& nodes) {
    if (node.is("Dropout")) {
        node.inputs.resize(1);
    } else {
        // The statistics, should anything read them, are now the stored ones.
        for (size_t slot = 1; slot < node.outputs.size(); ++slot) {
            if (!node.outputs[slot].empty())
                nodes.push_back(share(Node{.opType = "Identity",
                                           .inputs = {node.input(slot % 2 == 1 ? 3 : 4)},
                                           .outputs = {node.outputs[slot]}}));
        }
        node.outputs.resize(1);
        node.removeAttribute("training_mode");
    }
    nodes.push_back(share(std::move(node)));
}

} // namespace

std::vector<std::pair<const Graph*, NodePtr>> nodesInTrainingMode(const Model& model) {
    std::vector<std::pair<const Graph*, NodePtr>> found;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            if (isInTrainingMode(*node, site))
                found.emplace_back(site.graph, node);
        }
    });
    return found;
}

Model inInferenceMode(const Model& model) {
    std::set<NodeId> training;
    for (const auto& [graph, node] : nodesInTrainingMode(model))
        training.insert(node->id);
    return mapGraphs(model, [&](const GraphPtr& graph, const GraphSite&) {
        if (std::ranges::none_of(graph->nodes, [&](const NodePtr& node) { return training.contains(node->id); }))
            return graph;
        Graph changed = *graph;
        for (NodePtr& node : std::exchange(changed.nodes, {})) {
            if (training.contains(node->id))
                appendInInferenceMode(*node, changed.nodes);
            else
                changed.nodes.push_back(std::move(node));
        }
        return share(std::move(changed));
    });
}

} // namespace graft
