#include "model/graph/item_ref.h"

#include "model/graph/traversal.h"

#include <algorithm>

namespace graft {
namespace {

bool isInitializer(const Graph& graph, std::string_view name) {
    return graph.findInitializer(name) || std::ranges::count(graph.sparseInitializers, name, &SparseTensor::name) > 0;
}

bool hasValue(const Graph& graph, const ItemRef& item) {
    switch (item.kind) {
    case ItemRef::Kind::Input:
        return graph.findInput(item.name) != nullptr;
    case ItemRef::Kind::Output:
        return graph.findOutput(item.name) != nullptr;
    case ItemRef::Kind::Initializer:
        return isInitializer(graph, item.name);
    default:
        return graph.findProducer(item.name) || graph.findInput(item.name) ||
               std::ranges::count(outerValues(graph), item.name) > 0;
    }
}

} // namespace

ItemRef refToValue(const Graph& graph, std::string_view name) {
    using Kind = ItemRef::Kind;
    if (isInitializer(graph, name))
        return ItemRef::ofValue(Kind::Initializer, graph.id, name);
    if (graph.findInput(name))
        return ItemRef::ofValue(Kind::Input, graph.id, name);
    return ItemRef::ofValue(graph.findOutput(name) ? Kind::Output : Kind::Value, graph.id, name);
}

std::set<ItemRef> survivingItems(const Model& model, const std::set<ItemRef>& items) {
    std::set<ItemRef> survivors;
    if (items.empty())
        return survivors;
    forEachGraph(model, [&](const GraphSite& site) {
        const Graph& graph = *site.graph;
        for (const NodePtr& node : graph.nodes) {
            if (const ItemRef item = ItemRef::ofNode(graph.id, node->id); items.contains(item))
                survivors.insert(item);
        }
        for (const ItemRef& item : items) {
            if (item.kind != ItemRef::Kind::Node && item.graph == graph.id && hasValue(graph, item))
                survivors.insert(item);
        }
    });
    return survivors;
}

ItemRef itemWithin(const Model& model, GraphId graph, const ItemRef& item) {
    ItemRef found = item;
    const Graph* shown = item.graph == graph ? nullptr : findGraph(model, graph);
    if (!shown)
        return found;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const GraphSite* step = &site; site.graph->id == item.graph && step; step = step->parent) {
            if (step->parent && step->parent->graph == shown)
                found = ItemRef::ofNode(graph, step->owner->id);
            if (!step->isFunctionBody())
                continue;
            const auto caller = std::ranges::find_if(
                shown->nodes, [&](const NodePtr& node) { return step->function->isCalledBy(*node); });
            if (caller != shown->nodes.end())
                found = ItemRef::ofNode(graph, (*caller)->id);
        }
    });
    return found;
}

} // namespace graft
