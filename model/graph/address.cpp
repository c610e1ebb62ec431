#include "model/graph/address.h"

#include "model/base/error.h"
#include "model/graph/traversal.h"

#include <algorithm>

namespace graft {
namespace {

QString functionKey(const Function& function) {
    return "function:" + toQString(function.domain + '.' + function.name +
                                   (function.overload.empty() ? "" : ':' + function.overload));
}

QString attributeKey(const Attribute& attribute, size_t position) {
    return attribute.kind == Attribute::Kind::Graphs ? formatMessage("%1[%2]", attribute.name, position)
                                                     : toQString(attribute.name);
}

void visitSiteOf(const Model& model, GraphId graph, const std::function<void(const GraphSite&)>& visit) {
    if (graph == model.graph->id) {
        visit({model.graph.get(), &model.opsets});
        return;
    }
    forEachGraph(model, [&](const GraphSite& site) {
        if (site.graph->id == graph)
            visit(site);
    });
}

GraphPtr subgraphWithKey(const Node& node, const QString& key) {
    for (const Attribute& attribute : node.attributes) {
        const std::vector<GraphPtr> graphs = attribute.graphs();
        for (size_t i = 0; i < graphs.size(); ++i) {
            if (attributeKey(attribute, i) == key)
                return graphs[i];
        }
    }
    throw Error(Tr::tr("The node '%1' has no subgraph '%2'."), toSingleLine(node.label()), key);
}

} // namespace

QStringList pathOf(const Model& model, GraphId graph) {
    QStringList path;
    visitSiteOf(model, graph, [&](const GraphSite& innermost) {
        for (const GraphSite* site = &innermost; site->parent; site = site->parent) {
            const std::vector<GraphPtr> siblings = site->attribute->graphs();
            path.prepend(attributeKey(*site->attribute,
                                      std::ranges::find(siblings, site->graph, &GraphPtr::get) - siblings.begin()));
            path.prepend(keyOf(*site->parent->graph, *site->owner));
        }
        if (innermost.function)
            path.prepend(functionKey(*innermost.function));
    });
    return path;
}

GraphId graphAt(const Model& model, const QStringList& path) {
    GraphPtr graph = model.graph;
    if (path.size() % 2 == 1) {
        const auto function = std::ranges::find(model.functions, path.first(), functionKey);
        if (function == model.functions.end())
            throw Error(
                Tr::tr(
                    "The model has no subgraph '%1'. A subgraph's path consists of pairs of a node and an attribute."),
                path.first());
        graph = function->body;
    }
    for (qsizetype i = path.size() % 2; i < path.size(); i += 2)
        graph = subgraphWithKey(*nodeWithKey(*graph, path[i]), path[i + 1]);
    return graph->id;
}

QString keyOf(const Graph& graph, const Node& node) {
    QString key = toQString(node.firstOutput());
    const NodePtr first = key.isEmpty() ? nullptr : graph.findProducer(toStdString(key));
    if (first && first->id == node.id)
        return key;
    return u'#' + toQString(std::ranges::find(graph.nodes, node.id, &Node::id) - graph.nodes.begin());
}

NodePtr nodeWithKey(const Graph& graph, const QString& key) {
    const std::string name = toStdString(key);
    if (NodePtr producer = name.empty() ? nullptr : graph.findProducer(name))
        return producer;
    bool isNumber = false;
    if (const size_t position = key.mid(1).toULongLong(&isNumber);
        key.startsWith(u'#') && isNumber && position < graph.nodes.size())
        return graph.nodes[position];
    if (!name.empty() && std::ranges::count(graph.nodes, name, &Node::name) == 1)
        return *std::ranges::find(graph.nodes, name, &Node::name);
    std::vector<std::string> known;
    known.reserve(graph.nodes.size());
    for (const NodePtr& node : graph.nodes)
        known.push_back(node->firstOutput());
    throw Error(Tr::tr("No node has the output '%1'. %2"), key, nameHint(name, known));
}

std::vector<const Graph*> scopesOf(const Model& model, GraphId graph) {
    std::vector<const Graph*> scopes;
    visitSiteOf(model, graph, [&](const GraphSite& innermost) {
        for (const GraphSite* site = &innermost; site; site = site->parent)
            scopes.push_back(site->graph);
    });
    return scopes;
}

const Function* functionAround(const Model& model, GraphId graph) {
    const Function* function = nullptr;
    visitSiteOf(model, graph, [&](const GraphSite& site) { function = site.function; });
    return function;
}

const Opsets& opsetsAt(const Model& model, GraphId graph) {
    const Function* function = functionAround(model, graph);
    return function ? function->opsets : model.opsets;
}

} // namespace graft
