#include "tests/window/random_edit.h"

#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/graph/traversal.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

namespace graft::test {

Step randomEdit(const ModelPtr& model, std::mt19937& random) {
    const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
    std::vector<const Graph*> graphs{model->graph.get()};
    forEachGraph(*model, [&](const GraphSite& site) { graphs.push_back(site.graph); });
    const Graph& graph = *pick(graphs);
    QStringList values{"nothing"};
    for (const Graph* scope : scopesOf(*model, graph.id))
        forEachDefinition(*scope, [&](std::string_view name) { values << toQString(name); });
    const QString node = graph.nodes.empty() ? "nothing" : keyOf(graph, *pick(graph.nodes));
    const QString value = pick(values);
    const QString fresh = "n" + toQString(random() % 40);
    const QString weight = graph.initializers.empty() ? value : toQString(pick(graph.initializers)->name);
    const QString opType = pick(QStringList{"Relu", "Add", "Transpose", "Split", "Concat", "LeakyRelu", "If"});
    const std::vector<std::pair<QString, QJsonObject>> edits{
        {"add-node", {{"op_type", opType}, {"after", value}}},
        {"add-node", {{"op_type", opType}}},
        {"connect", {{"node", node}, {"slot", static_cast<int>(random() % 2)}, {"value", value}}},
        {"connect", {{"node", node}}},
        {"connect-output",
         {{"output", graph.outputs.empty() ? fresh : toQString(pick(graph.outputs).name)}, {"value", value}}},
        {"delete", {{"nodes", QJsonArray{node}}, {"with_feeders", random() % 4 == 0}}},
        {"bypass", {{"nodes", QJsonArray{node}}}},
        {"duplicate", {{"nodes", QJsonArray{node}}}},
        {"paste", {{"file", "copied.onnx"}}},
        {"change-op", {{"node", node}, {"op_type", opType}}},
        {"set-attribute", {{"node", node}, {"name", "alpha"}, {"value", 0.5}}},
        {"set-node", {{"node", node}, {"name", fresh}, {"doc_string", value}}},
        {"rename", {{"from", value}, {"to", random() % 3 == 0 ? pick(values) : fresh}}},
        {"add-input", {{"name", fresh}, {"shape", QJsonArray{2}}}},
        {"add-weight", {{"name", fresh}, {"shape", QJsonArray{2}}, {"fill", "normal"}, {"node", node}}},
        {"add-output", {{"value", value}}},
        {"weight-to-input", {{"name", weight}}},
        {"input-to-weight", {{"name", value}}},
        {"fill-tensor", {{"name", weight}, {"fill", "uniform"}}},
        {"insert-transpose", {{"node", node}, {"perm", QJsonArray{0}}}},
        {"transpose-io", {{"name", value}, {"perm", QJsonArray{0}}}},
        {"set-info", {{"metadata", QJsonObject{{fresh, value}}}}}};
    const auto [pass, options] = pick(edits);
    Step step = stepIn(*model, graph.id, pass, options);
    if (pass == "paste")
        step.attachments["file"].model = share(linearModel());
    return step;
}

} // namespace graft::test
