#include "model/document/steps.h"

#include "model/graph/address.h"
#include "model/graph/names.h"
#include "model/passes/json_values.h"

#include <QJsonArray>

namespace graft {

Step stepIn(const Model& model, GraphId graph, const QString& pass, QJsonObject options) {
    if (graph != model.graph->id)
        options["graph"] = QJsonArray::fromStringList(pathOf(model, graph));
    return {pass, std::move(options)};
}

Step stepOn(const Model& model, const ItemRef& node, const QString& pass, QJsonObject options) {
    const Graph& graph = *scopesOf(model, node.graph).front();
    options["node"] = keyOf(graph, *graph.findNode(node.node));
    return stepIn(model, node.graph, pass, std::move(options));
}

std::vector<std::string> keysOf(const GraphIndex& index, const std::vector<const Node*>& nodes) {
    std::vector<std::string> keys;
    for (const Node* node : nodes) {
        // The index answers at once for all but odd nodes.
        const std::string key(node->firstOutput());
        keys.push_back(index.producerOf(key) == node ? key : toStdString(keyOf(index.graph(), *node)));
    }
    return keys;
}

QJsonValue oneOrAll(const std::vector<std::string>& names) {
    return names.size() == 1 ? QJsonValue(toQString(names.front())) : namesToJson(names);
}

QString unusedName(const Model& model, const std::string& hint) {
    return toQString(NamePool(model).fresh(hint));
}

} // namespace graft
