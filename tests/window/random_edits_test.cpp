#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/window/random_edit.h"
#include "tests/window/user.h"

#include <QTest>

namespace graft::test {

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
