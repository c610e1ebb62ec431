#include "model/diff/model_diff.h"
#include "model/graph/names.h"
#include "model/graph/traversal.h"
#include "tests/support/program.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QJsonArray>
#include <QTest>

namespace graft::test {

class DiffTest : public QObject {
    Q_OBJECT

    static QStringList differencesOf(const Model& before, const Model& after) {
        QStringList lines;
        for (const DiffEntry& entry : diffModels(before, after, Task()).entries) {
            if (entry.kind != DiffEntry::Kind::Renamed)
                lines << (QStringList{kindKey(entry.kind), subjectTitle(entry)} + entry.details).join(u' ');
        }
        return lines;
    }

    static Model small(const char* nodes, const char* weight = "1,2") {
        return modelOf(
            formatMessage("g (float[2] x, bool c) => (float[2] y) <float[2] w = {%1}> { %2 }", weight, nodes));
    }

private slots:
    void eachKindIsNamedThoughAllNamesDiffer() {
        const Model before = small("a = Elu<alpha = 1.0>(x) b = Mul(a, w) y = Neg(b)");
        QCOMPARE(differencesOf(before, small("b = Elu<alpha = 2.0>(x) a = Mul(b, w) y = Neg(a)")),
                 QStringList{"changed Elu alpha: 1 → 2"});
        QCOMPARE(differencesOf(before, small("p = Elu<alpha = 1.0>(x) q = Mul(p, w) y = Neg(q)", "1,2.5")),
                 QStringList{"changed Weight 1 of 2 elements differ, by up to 0.5"});
        const Model longer = small("p = Elu<alpha = 1.0>(x) n = Abs(p) q = Mul(n, w) y = Neg(q)");
        QCOMPARE(differencesOf(before, longer), QStringList({"added Abs", "changed Mul input 0: 'a' → 'n'"}));
        QCOMPARE(differencesOf(longer, before), QStringList({"removed Abs", "changed Mul input 0: 'n' → 'a'"}));
    }

    void insideABranch() {
        const auto branching = [](const char* op) {
            return small(
                qPrintable(formatMessage("y = If(c) <then_branch = a () => (float[2] p) { t = Add(x, w) p = %1(t) }, "
                                         "else_branch = b () => (float[2] q) { q = Neg(x) }>",
                                         op)));
        };
        QCOMPARE(differencesOf(branching("Abs"), branching("Abs")), QStringList());
        QCOMPARE(differencesOf(branching("Abs"), branching("Exp")),
                 QStringList({"added Exp in then_branch of 'y'", "removed Abs in then_branch of 'y'"}));
    }

    void renamingAndShufflingAreNoDifference() {
        for (uint32_t seed = 0; seed < 30; ++seed) {
            const Model before = randomRewritableModel(seed, 17);
            Model after = mapNodes(withShuffledNodes(before, seed), [](Node& node) {
                node.id = newNodeId();
                node.name.clear();
            });
            after.graph = mapValueNames(after.graph, [&](const std::string& name) {
                return name == "x" || before.graph->findOutput(name) ? name : "other/" + name;
            });
            const QString found = differencesOf(before, after).join(u'\n');
            QVERIFY2(found.isEmpty(), qPrintable(formatMessage("Seed %1: %2", seed, found)));
        }
    }

    void theCommand() {
        const Folder folder;
        folder.save("a.onnx", small("y = Add(x, w)"));
        folder.save("b.onnx", small("y = Add(x, w)", "1,5"));
        QCOMPARE(runGraft({"diff", "a.onnx", "a.onnx"}, folder).status, 0);
        QCOMPARE(runGraft({"diff", "a.onnx", "none.onnx"}, folder).status, 2);
        const Outcome outcome = runGraft({"diff", "a.onnx", "b.onnx", "--set", "x=0,0", "--json"}, folder);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json["differences"][0]["name"], "w");
        QCOMPARE(outcome.json["outputs"][0]["largest_error"], 3);
    }
};

const bool diffSuite = registerSuite<DiffTest>("diff");

} // namespace graft::test

#include "diff_test.moc"
