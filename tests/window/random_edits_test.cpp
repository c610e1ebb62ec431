#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/graph/traversal.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/window/user.h"

#include <QJsonArray>
#include <QTest>

#include <random>

namespace graft::test {
namespace {

/// Any edit, in any graph. Many make no sense, and have to be refused or to leave an invalid model.
Step randomEdit(const ModelPtr& model, std::mt19937& random) {
    const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
    std::vector<const Graph*> graphs{model->graph.get()};
    forEachGraph(*model, [&](const GraphSite& site) { graphs.push_back(site.graph); });
    const Graph& graph = *pick(graphs);
    QStringList values{"nothing"};
    for (const Graph* scope : scopesOf(*model, graph.id))
        forEachDefinition(*scope, [&](std::string_view name) { values << toText(name); });
    const QString node = graph.nodes.empty() ? "nothing" : keyOf(graph, *pick(graph.nodes));
    const QString value = pick(values);
    const QString fresh = "n" + toText(random() % 40);
    const QString weight = graph.initializers.empty() ? value : toText(pick(graph.initializers)->name);
    const QString opType = pick(QStringList{"Relu", "Add", "Transpose", "Split", "Concat", "LeakyRelu", "If"});
    const std::vector<std::pair<QString, QJsonObject>> edits{
        {"add-node", {{"op_type", opType}, {"after", value}}},
        {"add-node", {{"op_type", opType}}},
        {"connect", {{"node", node}, {"slot", static_cast<int>(random() % 2)}, {"value", value}}},
        {"connect", {{"node", node}}},
        {"connect-output",
         {{"output", graph.outputs.empty() ? fresh : toText(pick(graph.outputs).name)}, {"value", value}}},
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

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void undoRedoAndReplayAgree_data() {
        QTest::addColumn<uint>("seed");
        for (uint seed = 0; seed < 8; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void undoRedoAndReplayAgree() {
        QFETCH(const uint, seed);
        std::mt19937 random(seed);
        const Folder folder;
        const Model original = modelOf(
            R"(g (float[2] x, bool c) => (float[2] y) <float[2] w = {1,2}> { t = LeakyRelu(x) u = local.F(t) v = Mul(u, w)
            y = If(c) <then_branch = a () => (float[2] p) { s = Add(v, w) p = Abs(s) }, else_branch = b () => (float[2] q) { q = Neg(t) }> }
            <domain: "local", opset_import: ["" : 17]> F (a) => (b) { h = Tanh(a) b = Add(h, a) })",
            17, 8, R"(, "local" : 1)");
        User user;
        user.open(folder.save("m.onnx", original));
        Document& document = user.document();
        for (int edit = 0; edit < 40; ++edit) {
            const QByteArray before = bytesOf(*document.model());
            bool isRefused = false;
            document.apply(randomEdit(document.model(), random), [&](const QString&) { isRefused = true; });
            User::waitUntil("the edit", [&] { return document.activity().isEmpty() && document.view().isUpToDate(); });
            QVERIFY(!isRefused || bytesOf(*document.model()) == before);
            document.selection().set(document.recentlyAdded());
        }
        QVERIFY(document.history().count() > 15);
        const ModelPtr result = document.model();
        writeRecipe(document.recipe(), folder.path("r.json"));
        document.history().setIndex(0);
        VERIFY_NONE(differenceOf(original, *document.model()));
        document.history().setIndex(document.history().count());
        VERIFY_NONE(differenceOf(*result, *document.model()));
        VERIFY_NONE(differenceOf(
            *result, *applySteps(original, readRecipe(folder.path("r.json")), Verification::On, job()).back().model));
    }
};

const bool randomEditsSuite = registerSuite<RandomEditsTest>("random_edits");

} // namespace graft::test

#include "random_edits_test.moc"
