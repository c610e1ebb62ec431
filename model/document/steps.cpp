#include "model/document/steps.h"

#include "model/graph/address.h"
#include "model/graph/names.h"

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

QString unusedName(const Model& model, const std::string& hint) {
    return toQString(NamePool(model).fresh(hint));
}

} // namespace graft
