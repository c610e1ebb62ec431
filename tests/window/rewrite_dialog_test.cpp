#include "model/passes/recipe.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/canvas/diff_view.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace graft::test {

/// The Rewrite dialog, and the comparison of versions.
class RewriteDialogTest : public QObject {
    Q_OBJECT

    QString cluttered() const {
        return folder_.save("m.onnx", modelOf("g (float[N,2] x) => (float[N,2] y) <float[2] w = {1,2}> { a = "
                                              "Identity(x) k = Neg(w) b = Mul(a, k) c = Identity(b) y = Relu(c) }"));
    }

    static QString countOf(User& user, const char* title) {
        return User::rowOf(user.find<QAbstractItemView>("passes"), title).siblingAtColumn(1).data().toString();
    }

    Folder folder_;

private slots:
    void countsSearchAndAChain() {
        User user;
        user.open(cluttered());
        user.clickTool("rewrite");
        QTRY_COMPARE(countOf(user, "Fold constants"), "1");
        QCOMPARE(countOf(user, "Remove Identity"), "2");
        user.type("passSearch", "identity");
        QTRY_COMPARE(user.textOf("previewHeading"), "2 nodes removed");
        QTRY_COMPARE(user.find<DiffView>("diffView").marksOf(user.producerOf("a")).change, Marks::Change::Removed);
        VERIFY_CONTAINS(user.textOf("previewSize"), "5 → 3");
        VERIFY_CONTAINS(user.textOf("previewVerdict"), "identical");
        user.click("appendToChain");
        user.type("passSearch", "fold const");
        user.acceptDialog();
        QCOMPARE(operatorsOf(*user.document().model()), "Mul Relu");
        QCOMPARE(user.document().history().count(), 2);
    }

    void limitedToTheSelection() {
        User user;
        user.open(cluttered());
        user.clickOnCanvas(user.producerOf("c"));
        user.clickTool("rewrite");
        user.click("limitToSelection");
        user.acceptDialog();
        QCOMPARE(operatorsOf(*user.document().model()), "Identity Neg Mul Relu");
    }

    void aDifferentResultIsAppliedOnlyOnPurpose() {
        User user;
        user.open(cluttered());
        user.clickTool("rewrite");
        user.type("passSearch", "replace-op");
        user.type("op_type", "Relu");
        user.type("file", folder_.save("abs.onnx", modelOf("g (float[N,2] i) => (float[N,2] o) { o = Abs(i) }")));
        QTRY_VERIFY(user.textOf("previewFailure").contains("diverges is the Abs"));
        QVERIFY(!user.find<QPushButton>("accept").isEnabled());
        const ModelPtr before = user.document().model();
        user.click("applyAnyway");
        QTRY_COMPARE(operatorsOf(*user.document().model()), "Identity Neg Mul Identity Abs");

        writeRecipe(user.document().recipe(), folder_.path("anyway.json"));
        const std::vector<Step> recipe = readRecipe(folder_.path("anyway.json"));
        QCOMPARE(recipe.at(0).options["verify"], QJsonValue(false));
        QCOMPARE(operatorsOf(*applySteps(*before, recipe, Verification::On, job()).back().model),
                 "Identity Neg Mul Identity Abs");
    }

    void aToleranceMakesAnApproximation() {
        User user;
        user.open(cluttered());
        user.clickTool("rewrite");
        user.type("passSearch", "replace-op");
        user.type("op_type", "Relu");
        user.type("file", folder_.save("leaky.onnx", modelOf("g (float[N,2] i) => (float[N,2] o) <float k = {1.001}> "
                                                             "{ r = Relu(i) o = Mul(r, k) }")));
        QTRY_VERIFY(user.find<QPushButton>("applyAnyway").isVisible());
        user.type("tolerance", "0.01");
        QTRY_VERIFY(user.textOf("previewVerdict").startsWith("An approximation"));
        VERIFY_CONTAINS(user.textOf("previewVerdict"), "0.001");
        user.acceptDialog();
        QCOMPARE(countNodes(*user.document().model(), "Mul"), 2);
    }

    void versionsAreCompared() {
        User user;
        user.open(cluttered());
        user.document().apply(stepOf("set-tensor", R"({"name": "w", "values": [1, 3]})"));
        user.settle();
        user.chooseFromMenu("compareVersions");
        QTRY_VERIFY(user.textOf("diffSummary").startsWith("0 added, 0 removed, 1 changed"));
        QTRY_VERIFY(user.textOf("diffOutputs").contains("differ"));
        QTRY_COMPARE(user.find<DiffView>("diffView").marksOf(user.producerOf("k")).change, Marks::Change::Changed);
        user.click("firstFile");
        User::answerFileDialog(folder_.save("same.onnx", *user.document().model()));
        QTRY_VERIFY(user.textOf("diffSummary").contains("the same structure"));
    }

    void aBlockFromThePalette() {
        User user;
        user.open(cluttered());
        user.clickOnCanvas(user.value("y"));
        user.clickTool("addNode");
        user.type("operatorSearch", "Signal");
        QTest::keyClick(&user.find<QLineEdit>("operatorSearch"), Qt::Key_Return);
        user.acceptDialog();
        QVERIFY(user.document().live().report()->find("phase"));
    }
};

const bool rewriteDialogSuite = registerSuite<RewriteDialogTest>("rewrite_dialog");

} // namespace graft::test

#include "rewrite_dialog_test.moc"
