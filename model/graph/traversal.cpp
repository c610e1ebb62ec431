#include "model/graph/traversal.h"

#include <algorithm>
#include <unordered_set>

namespace graft {
namespace {

using SiteVisitor = std::function<void(const GraphSite&)>;
using GraphRewriter = std::function<GraphPtr(const GraphPtr&, const GraphSite&)>;

void visitSite(const GraphSite& site, const SiteVisitor& visit) {
    visit(site);
    for (const NodePtr& node : site.graph->nodes) {
        if (!hasSubgraphs(*node))
            continue;
        for (const Attribute& attribute : node->attributes) {
            for (const GraphPtr& subgraph : attribute.graphs())
                visitSite({subgraph.get(), site.opsets, &site, node.get(), &attribute, site.function}, visit);
        }
    }
}

/// The list with each item replaced, or nothing if every replacement is the item itself.
template <class Pointer>
std::optional<std::vector<Pointer>> mapList(const std::vector<Pointer>& items, const auto& replace) {
    std::optional<std::vector<Pointer>> result;
    for (size_t i = 0; i < items.size(); ++i) {
        Pointer replaced = replace(items[i]);
        if (replaced == items[i])
            continue;
        if (!result)
            result = items;
        (*result)[i] = std::move(replaced);
    }
    return result;
}

/// The attribute's value with each `Pointer` in it replaced, or nothing if it stays as it is.
template <class Pointer>
std::optional<Attribute::Value> mapValue(const Attribute::Value& value, const auto& replace) {
    if (const auto* single = std::get_if<Pointer>(&value)) {
        if (Pointer replaced = replace(*single); replaced != *single)
            return replaced;
    } else if (const auto* list = std::get_if<std::vector<Pointer>>(&value)) {
        if (auto replaced = mapList(*list, replace))
            return std::move(*replaced);
    }
    return std::nullopt;
}

NodePtr mapAttributes(const NodePtr& node, const auto& replace) {
    std::optional<Node> copy;
    for (size_t i = 0; i < node->attributes.size(); ++i) {
        if (std::optional<Attribute::Value> value = replace(node->attributes[i])) {
            if (!copy)
                copy = *node;
            copy->attributes[i].value = std::move(*value);
        }
    }
    return copy ? share(std::move(*copy)) : node;
}

GraphPtr rewriteSite(const GraphPtr& graph, const GraphSite& site, const GraphRewriter& rewrite) {
    auto nodes = mapList(graph->nodes, [&](const NodePtr& node) {
        if (!hasSubgraphs(*node))
            return node;
        return mapSubgraphs(node, [&](const GraphPtr& subgraph, const Attribute& attribute) {
            return rewriteSite(subgraph, {subgraph.get(), site.opsets, &site, node.get(), &attribute, site.function},
                               rewrite);
        });
    });
    if (!nodes)
        return rewrite(graph, site);
    Graph copy = *graph;
    copy.nodes = std::move(*nodes);
    return rewrite(share(std::move(copy)), site);
}

struct TensorMapper {
    const std::function<TensorPtr(const TensorPtr&)>& replace;

    /// Returns whether it changed.
    bool mapSparse(SparseTensor& tensor) const {
        bool changed = false;
        for (TensorPtr* part : {&tensor.values, &tensor.indices}) {
            if (*part) {
                const TensorPtr before = std::exchange(*part, replace(*part));
                changed = changed || before != *part;
            }
        }
        return changed;
    }

    std::optional<Attribute::Value> operator()(const Attribute& attribute) const {
        if (const auto* sparse = std::get_if<std::shared_ptr<const SparseTensor>>(&attribute.value)) {
            SparseTensor copy = **sparse;
            return mapSparse(copy) ? std::optional<Attribute::Value>(share(std::move(copy))) : std::nullopt;
        }
        if (auto value = mapValue<TensorPtr>(attribute.value, replace))
            return value;
        return mapValue<GraphPtr>(attribute.value, *this);
    }

    GraphPtr operator()(const GraphPtr& graph) const {
        if (!graph)
            return graph;
        auto initializers = mapList(graph->initializers, replace);
        auto nodes = mapList(graph->nodes, [this](const NodePtr& node) { return mapAttributes(node, *this); });
        std::vector<SparseTensor> sparse = graph->sparseInitializers;
        const auto sparseChanges =
            std::ranges::count_if(sparse, [this](SparseTensor& tensor) { return mapSparse(tensor); });
        if (!initializers && !nodes && sparseChanges == 0)
            return graph;
        Graph copy = *graph;
        copy.sparseInitializers = std::move(sparse);
        if (initializers)
            copy.initializers = std::move(*initializers);
        if (nodes)
            copy.nodes = std::move(*nodes);
        return share(std::move(copy));
    }
};

} // namespace

void forEachGraph(const Model& model, const SiteVisitor& visit) {
    visitSite({.graph = model.graph.get(), .opsets = &model.opsets}, visit);
    for (const Function& function : model.functions)
        visitSite({.graph = function.body.get(), .opsets = &function.opsets, .function = &function}, visit);
}

void forEachNode(const Graph& graph, const std::function<void(const Node&)>& visit) {
    visitSite({.graph = &graph}, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes)
            visit(*node);
    });
}

void forEachNode(const Model& model, const std::function<void(const Node&)>& visit) {
    forEachNode(*model.graph, visit);
    for (const Function& function : model.functions)
        forEachNode(*function.body, visit);
}

void forEachTensor(const Model& model, const std::function<void(const Tensor&)>& visit) {
    mapTensors(model, [&](const TensorPtr& tensor) {
        visit(*tensor);
        return tensor;
    });
}

const Graph* findGraph(const Model& model, GraphId id) {
    if (model.graph->id == id)
        return model.graph.get();
    const Graph* found = nullptr;
    forEachGraph(model, [&](const GraphSite& site) {
        if (site.graph->id == id)
            found = site.graph;
    });
    return found;
}

bool hasSubgraphs(const Node& node) {
    return std::ranges::any_of(node.attributes, [](const Attribute& attribute) {
        return std::holds_alternative<GraphPtr>(attribute.value) ||
               std::holds_alternative<std::vector<GraphPtr>>(attribute.value);
    });
}

void forEachDefinition(const Graph& graph, const std::function<void(std::string_view)>& visit) {
    for (const ValueInfo& input : graph.inputs)
        visit(input.name);
    for (const TensorPtr& tensor : graph.initializers)
        visit(tensor->name);
    for (const SparseTensor& tensor : graph.sparseInitializers)
        visit(tensor.name());
    for (const NodePtr& node : graph.nodes) {
        for (const std::string& output : node->outputs) {
            if (!output.empty())
                visit(output);
        }
    }
}

std::vector<std::string_view> outerValues(const Graph& graph) {
    std::unordered_set<std::string_view> seen;
    forEachDefinition(graph, [&](std::string_view name) { seen.insert(name); });
    std::vector<std::string_view> outer;
    const auto read = [&](std::string_view name) {
        if (seen.insert(name).second)
            outer.push_back(name);
    };
    for (const NodePtr& node : graph.nodes)
        forEachRead(*node, read);
    for (const ValueInfo& output : graph.outputs)
        read(output.name);
    return outer;
}

std::vector<std::string_view> capturedValues(const Node& node) {
    std::vector<std::string_view> captured;
    if (!hasSubgraphs(node))
        return captured;
    std::unordered_set<std::string_view> seen;
    for (const Attribute& attribute : node.attributes) {
        for (const GraphPtr& subgraph : attribute.graphs()) {
            for (const std::string_view name : outerValues(*subgraph)) {
                if (seen.insert(name).second)
                    captured.push_back(name);
            }
        }
    }
    return captured;
}

NodePtr mapSubgraphs(const NodePtr& node, const std::function<GraphPtr(const GraphPtr&, const Attribute&)>& replace) {
    return mapAttributes(node, [&](const Attribute& attribute) {
        return mapValue<GraphPtr>(attribute.value, [&](const GraphPtr& graph) { return replace(graph, attribute); });
    });
}

Model mapGraphs(const Model& model, const GraphRewriter& rewrite) {
    Model result = model;
    result.graph = rewriteSite(model.graph, {.graph = model.graph.get(), .opsets = &model.opsets}, rewrite);
    for (size_t i = 0; i < model.functions.size(); ++i) {
        const Function& function = model.functions[i];
        result.functions[i].body = rewriteSite(
            function.body, {.graph = function.body.get(), .opsets = &function.opsets, .function = &function}, rewrite);
    }
    return result;
}

Model mapNodes(const Model& model, const std::function<void(Node&)>& edit) {
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        Graph graph = *original;
        for (NodePtr& node : graph.nodes) {
            Node copy = *node;
            edit(copy);
            node = share(std::move(copy));
        }
        return share(std::move(graph));
    });
}

Model mapTensors(const Model& model, const std::function<TensorPtr(const TensorPtr&)>& replace) {
    const TensorMapper mapper{replace};
    Model result = model;
    result.graph = mapper(model.graph);
    for (Function& function : result.functions) {
        function.body = mapper(function.body);
        for (Attribute& attribute : function.attributeDefaults) {
            if (auto value = mapper(attribute))
                attribute.value = std::move(*value);
        }
    }
    for (TrainingInfo& training : result.training) {
        training.initialization = mapper(training.initialization);
        training.algorithm = mapper(training.algorithm);
    }
    return result;
}

} // namespace graft
