#include "model/annotations/training_mode.h"
#include "model/document/document.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "tests/window/user.h"
#include "widgets/plots/curve_plot.h"
#include "widgets/train/term_row.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTest>

namespace graft::test {

class LossPanelTest : public QObject {
    Q_OBJECT

    /// With the rows of docs/losses.md, for which the squared error is 20.75.
    static void openWithRows(User& user, const Folder& folder, const Model& model) {
        user.open(folder.save("m.onnx", model));
        user.drop(folder.write("rows.csv", model.graph->inputs.size() > 1 ? "a,b,label\n1,2,-1\n3,4,-2\n5,6,-3\n"
                                                                          : "a,b\n1,2\n3,4\n5,6\n"));
    }

    template <class Widget>
    static Widget& inRow(User& user, int row, const char* name) {
        QList<TermRow*> rows = user.window().findChildren<TermRow*>();
        rows.removeIf([](const TermRow* found) { return !found->isVisible(); });
        return *rows.at(row)->findChild<Widget*>(name);
    }

private slots:
    void aFormulaIsTypedCompletedAndClickedTogether() {
        const Folder folder;
        User user;
        openWithRows(user, folder, linearModel());
        user.clickTool("addLoss");
        QVERIFY(!User::dialog().isModal());
        auto& formula = user.find<QPlainTextEdit>("formula");
        QCOMPARE(formula.toPlainText(), "(y - label)^2");
        QTRY_COMPARE(user.find<CurvePlot>("lossCurve").plottedCurves(), 1);
        QTRY_VERIFY(!itemsShowing(*user.canvas().graphLayout(),
                                  {ItemRef::ofValue(ItemRef::Kind::Output, user.document().shownGraph(), "loss")})
                         .empty());
        QVERIFY(!user.document().model()->graph->findOutput("loss"));

        QTest::keySequence(&formula, QKeySequence::SelectAll);
        QTest::keyClicks(&formula, "y * (1");
        QTRY_VERIFY(user.textOf("formulaFault").contains("character 5"));
        QCOMPARE(formula.extraSelections().at(0).cursor.selectedText(), "(");
        QCOMPARE(user.find<QComboBox>("score").currentText(), "Formula");
        QTest::keyClicks(&formula, " + 0) * mea");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        user.document().goTo({user.value("X")});
        QTRY_COMPARE(formula.toPlainText(), "y * (1 + 0) * mean(X");
        QTRY_VERIFY(user.document().selection().items().empty());
        QTest::keyClicks(&formula, ") + sum(");
        user.clickOnCanvas(user.value("B"));
        QTest::keyClicks(&formula, ")");
        // (−2.5 × 1.5 − 4.5 × 3.5 − 6.5 × 5.5) / 3 + 0.5
        QTRY_COMPARE(user.textOf("presentLoss"), "On the present input: -17.917");
        user.acceptDialog();
        VERIFY_NONE(mismatch({user.shownNumber("loss")}, {-17.9167}));
    }

    void enterAcceptsAPenaltysFormula() {
        const Folder folder;
        User user;
        openWithRows(user, folder, applied(linearModel(), "add-loss"));
        user.clickTool("addPenalty");
        clickTab(user, "pages", 1);
        QTRY_VERIFY(!user.find<QAbstractButton>("accept").isEnabled());
        auto& formula = user.find<QPlainTextEdit>("formula");
        QTest::keyClicks(&formula, "W^4");
        QTest::keyClick(&formula, Qt::Key_Return);
        QTRY_COMPARE(user.document().history().count(), 1);
        user.settle();
        QCOMPARE(user.shownNumber("loss"), 20.75 + 17);
    }

    void cancelingTakesThePreviewOffTheGraph() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", linearModel()));
        user.clickTool("addLoss");
        QTRY_VERIFY(user.canvas().graphLayout()->diagram->model != user.document().model());
        QTest::keyClick(&User::dialog(), Qt::Key_Escape);
        QTRY_VERIFY(user.canvas().graphLayout()->diagram->model == user.document().model());
        QVERIFY(user.document().recentlyAdded().empty());
    }

    void termsAreWeighedEditedAndRemoved() {
        const Folder folder;
        User user;
        openWithRows(user, folder, applied(linearModel(), "add-loss", R"({"penalty": {"W": 1}})"));
        user.chooseFromMenu("editLoss");
        QTRY_COMPARE(user.textOf("lossTotal"), "25.75");
        // The gradients' lengths are 87.5 and 4.47.
        QTRY_COMPARE(inRow<QLabel>(user, 1, "gradientShare").text(), "4.9 % of the gradient");

        auto& slider = inRow<QSlider>(user, 1, "factorSlider");
        QTest::keyClick(&slider, Qt::Key_Right);
        QTest::keyClick(&slider, Qt::Key_Left);
        QTest::keyClick(&slider, Qt::Key_PageUp);
        QCOMPARE(user.textOf("lossTotal"), "70.75");
        QCOMPARE(inRow<QLabel>(user, 1, "gradientShare").text(), "34 % of the gradient");
        QTRY_COMPARE(user.document().history().count(), 1);
        user.settle();
        QCOMPARE(user.document().live().report()->find("loss")->array.numberAt(0), 70.75);

        QTest::mouseClick(&inRow<QAbstractButton>(user, 0, "editTerm"), Qt::LeftButton);
        user.pick("score", "Absolute error");
        user.acceptDialog();
        QTRY_COMPARE(user.textOf("lossTotal"), "57.5");
        QTest::mouseClick(&inRow<QAbstractButton>(user, 1, "removeTerm"), Qt::LeftButton);
        QTRY_COMPARE(user.textOf("lossTotal"), "7.5");
        QCOMPARE(user.document().history().count(), 3);
        user.clickTool("undo");
        QTRY_COMPARE(user.textOf("lossTotal"), "57.5");
    }

    void aTeacherTakesThreeGestures() {
        const Folder folder;
        User user;
        openWithRows(user, folder, linearModel());
        user.chooseFromMenu("distill");
        User::answerFileDialog(
            folder.save("teacher.onnx", applied(linearModel(), "fill-tensor", R"({"name": "B", "value": 2.5})")));
        QCOMPARE(user.find<QComboBox>("labelSource").currentText(), "The output of teacher.onnx");
        user.acceptDialog();
        QCOMPARE(user.shownNumber("loss"), 12);
        QVERIFY(!user.window().findChild<QWidget*>("lossDock")->isHidden());
    }

    void oneClickLeavesTrainingMode() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", modelOf("g (float[N] x) => (float[N] y) <float r = {0.5}, bool on = {1}> { a = "
                                                "Dropout(x, r, on) y = Relu(a) }")));
        user.click("fix");
        user.settle();
        QVERIFY(nodesInTrainingMode(*user.document().model()).empty());
        QCOMPARE(user.textOf("validity"), "Valid");
    }
};

const bool lossPanelSuite = registerSuite<LossPanelTest>("loss_panel");

} // namespace graft::test

#include "loss_panel_test.moc"
