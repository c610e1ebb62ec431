#include "model/graph/fragment.h"

#include "model/graph/address.h"
#include "model/graph/graph_index.h"
#include "model/graph/prune.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"

#include <algorithm>
#include <unordered_set>

namespace graft {

Model fragmentOf(const Model& model, GraphId graph, const std::set<ItemRef>& items,
                 const std::function<Type(const std::string&)>& typeOf) {
    const std::vector<const Graph*> scopes = scopesOf(model, graph);
    const auto index =
        graph == model.graph->id ? sharedIndex(model.graph) : std::make_shared<const GraphIndex>(*scopes.front());
    const auto isChosen = [&](int position) {
        return items.contains(ItemRef::ofNode(graph, index->node(position).id));
    };

    Graph part{.name = "fragment"};
    std::unordered_set<std::string_view> provided;
    const auto provide = [&](std::string_view name) {
        const GraphIndex::Value* value = index->find(name);
        if (!value || !provided.insert(name).second ||
            (value->producer != GraphIndex::none && isChosen(value->producer)))
            return;
        const TensorPtr outer = value->isDefined() ? nullptr : storedTensor(scopes, name);
        if (value->producer != GraphIndex::none && constantTensor(index->node(value->producer))) {
            part.nodes.push_back(scopes.front()->nodes[value->producer]);
        } else if (value->initializer || outer) {
            Tensor copy = outer ? *outer : *value->initializer;
            copy.name = name;
            part.initializers.push_back(share(std::move(copy)));
        } else if (value->sparseInitializer) {
            part.sparseInitializers.push_back(*value->sparseInitializer);
        } else {
            part.inputs.push_back({std::string(name), typeOf(std::string(name))});
        }
    };
    for (const int position : executionOrder(*index).nodes) {
        if (!isChosen(position))
            continue;
        forEachRead(index->node(position), provide);
        part.nodes.push_back(scopes.front()->nodes[position]);
        for (const std::string& output : index->node(position).outputs) {
            const GraphIndex::Value* value = output.empty() ? nullptr : index->find(output);
            if (value && (value->isOutput || value->readers.empty() || !std::ranges::all_of(value->readers, isChosen)))
                part.outputs.push_back({output, typeOf(output)});
        }
    }
    for (const ItemRef& item : items) {
        if (item.graph == graph && (item.kind == ItemRef::Kind::Initializer || item.kind == ItemRef::Kind::Input))
            provide(item.name);
    }
    Model fragment{.irVersion = std::max<int64_t>(model.irVersion, 4),
                   .opsets = opsetsAt(model, graph),
                   .graph = share(std::move(part)),
                   .functions = model.functions};
    fragment.functions = calledFunctions(fragment);
    return fragment;
}

Model emptyModel() {
    constexpr int64_t irVersion = 10;
    constexpr int64_t opset = 21;
    return {.irVersion = irVersion,
            .opsets = {{"", opset}},
            .producerName = "Graft",
            .graph = share(Graph{.name = "main"})};
}

Model modelHolding(std::vector<TensorPtr> tensors) {
    Model model = emptyModel();
    Graph graph = *model.graph;
    graph.initializers = std::move(tensors);
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
