#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/canvas/operator_drop.h"
#include "widgets/canvas/wire_dragger.h"
#include "widgets/plots/heat_map_plot.h"

#include <QAbstractSpinBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

#include <QAction>
#include <QApplication>

namespace graft::test {

/// Each kind of edit, made with the mouse and the keys.
class GesturesTest : public QObject {
    Q_OBJECT

    static Model chain() {
        return modelOf("g (float[2] x, int64[2] k) => (float[2] y) <float[2] w = {10,20}> { a = LeakyRelu(x) b = "
                       "Mul(a, w) y = Neg(b) }");
    }

    /// For x = [1, −1].
    static QString resultFault(User& user, const std::vector<double>& expected, const std::string& output = "y") {
        user.settle();
        const Model& model = *user.document().model();
        return fullCheckOf(model) +
               mismatch(computed(model, {floats("x", {2}, {1, -1}), integers("k", {2}, {0, 0})}, output).numbers(),
                        expected);
    }

    Folder folder_;

private slots:
    void aNewcomerBuildsAConvTranspose() {
        User user;
        user.click("newModel");
        user.settle();
        user.clickRow("palette", "ConvTranspose");
        auto& palette = user.find<QAbstractItemView>("palette");
        QTest::mouseDClick(palette.viewport(), Qt::LeftButton, {}, palette.visualRect(palette.currentIndex()).center());
        user.settle();
        VERIFY_CONTAINS(user.textOf("validity"), "Not valid");
        for (const auto& [port, sizes, fill] :
             {std::tuple("X", Sizes{1, 1, 3, 3}, "range"), std::tuple("W", Sizes{1, 2, 3, 3}, "constant"),
              std::tuple("B", Sizes{2}, "zeros")}) {
            clickProperty(user, port, 1);
            chooseInPopup("New weight…");
            clickShape(user, sizes);
            user.pick("fill", fill);
            user.acceptDialog();
        }
        clickProperty(user, "Y", 2);
        chooseInPopup("Make it an output");
        user.settle();
        QCOMPARE(user.textOf("validity"), "Valid");
        VERIFY_NONE(mismatch(user.document().live().report()->trial.result.values.at(0).value.array.numbers(),
                             convTransposeResult()));
        user.clickTool("save");
        User::answerFileDialog(folder_.path("built"));
        user.settle();
        VERIFY_NONE(fullCheckOf(loadModel(folder_.path("built.onnx"))));
    }

    void droppingAnOperatorOnAnEdge() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        const std::unique_ptr<QMimeData> data(operatorMimeData({"", "Abs"}));
        QDragEnterEvent enter(wireOf(user, "a"), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(wireOf(user, "a"), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&user.canvas(), &enter);
        QApplication::sendEvent(&user.canvas(), &drop);
        VERIFY_NONE(resultFault(user, {-10, -0.2}));
    }

    void aCustomOperatorFromThePalette() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        user.clickOnCanvas(user.producerOf("b"));
        user.clickTool("addNode");
        user.type("operatorSearch", "com.acme.Magic");
        QTest::keyClick(&user.find<QLineEdit>("operatorSearch"), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.document().model()->graph->nodes.back()->inputs, std::vector<std::string>{"b"});
        QCOMPARE(opsetVersion(user.document().model()->opsets, "com.acme"), 1);
    }

    void draggingWires() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        VERIFY_CONTAINS(dragWire(user, user.producerOf("y"), user.producerOf("b"), 1), "cycle");
        QCOMPARE(user.document().history().count(), 0);
        VERIFY_CONTAINS(dragWire(user, user.value("k"), user.producerOf("b"), 1), "same type");
        VERIFY_CONTAINS(user.textOf("validity"), "Not valid");
        VERIFY_NONE(dragWire(user, user.value("x"), user.producerOf("b"), 1));
        VERIFY_NONE(resultFault(user, {-1, -0.01}));
        dragWire(user, user.producerOf("a"), user.value("y"), -1);
        VERIFY_NONE(resultFault(user, {1, -0.01}));
    }

    void disconnectingLeavesAnInvalidModelThatStillSaves() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, wireOf(user, "b"));
        user.press(Qt::Key_Delete);
        user.settle();
        user.clickTool("save");
        user.settle();
        VERIFY_CONTAINS(user.textOf("notice"), "Not valid");
        QCOMPARE(loadModel(folder_.path("m.onnx")).graph->findProducer("y")->inputs, std::vector<std::string>{""});
    }

    void bypassDuplicateAndDelete() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        user.clickOnCanvas(user.producerOf("a"));
        user.press(Qt::CTRL | Qt::Key_B);
        VERIFY_NONE(resultFault(user, {-10, 20}));
        const ModelPtr bypassed = user.document().model();
        user.clickOnCanvas(user.producerOf("b"));
        user.press(Qt::CTRL | Qt::Key_D);
        VERIFY_NONE(resultFault(user, {10, -20}, "b_1"));
        user.chooseFromMenu("deleteWithFeeders");
        user.settle();
        VERIFY_NONE(differenceOf(*bypassed, *user.document().model()));
    }

    void copyingBetweenTabsTakesTheWeights() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        user.clickOnCanvas(user.producerOf("a"));
        user.clickOnCanvas(user.producerOf("b"), Qt::ControlModifier);
        user.press(QKeySequence::Copy);
        Document& first = user.document();
        user.open(
            folder_.save("other.onnx",
                         modelOf("g (float[2] x, int64[2] k) => (float[2] y) <float[2] w = {0,0}> { y = Add(x, w) }")));
        user.press(QKeySequence::Paste);
        VERIFY_NONE(resultFault(user, {10, -0.2}, "b"));
        QCOMPARE(first.history().count(), 0);
    }

    void editingInTheInspector() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        user.clickOnCanvas(user.producerOf("a"));
        editProperty(user, "alpha", "half");
        VERIFY_CONTAINS(user.textOf("inspectorRefusal"), "'half'");
        QCOMPARE(user.document().history().count(), 0);
        user.type("propertyEditor", "0,5");
        QTest::keyClick(&user.find<QLineEdit>("propertyEditor"), Qt::Key_Return);
        VERIFY_NONE(resultFault(user, {-10, 10}));
        editProperty(user, "Name", "leak");
        QCOMPARE(user.document().model()->graph->nodes.front()->name, "leak");
        user.chooseFromMenu("changeOperator");
        user.type("op_type", "Abs");
        user.acceptDialog();
        VERIFY_NONE(resultFault(user, {-10, -20}));

        user.clickOnCanvas(user.value("y"));
        editProperty(user, "Name", "result");
        VERIFY_NONE(resultFault(user, {-10, -20}, "result"));
        user.press(Qt::Key_Escape);
        user.document().selection().set({});
        editProperty(user, "new entry", "licence = CC0");
        editProperty(user, "ai.onnx", "18");
        QCOMPARE(*findEntry(user.document().model()->metadata, "licence"), "CC0");
        QCOMPARE(opsetVersion(user.document().model()->opsets), 18);
    }

    void dialogsOfTheInterface() {
        User user;
        user.open(folder_.save("m.onnx", modelOf("g (float[1,2,3] x, float[1] z) => (float[1,6] y) <int64[2] s = "
                                                 "{1,6}> { t = Add(x, z) y = Reshape(t, s) }")));
        const auto declared = [&](size_t input) {
            return toQString(user.document().model()->graph->inputs.at(input).name) +
                   typeText(user.document().model()->graph->inputs.at(input).type);
        };
        user.chooseFromMenu("setShape");
        QTest::keyClick(User::dialog().findChild<QWidget*>("dimension"), Qt::Key_Down);
        user.acceptDialog();
        user.clickOnCanvas(user.value("x"));
        user.chooseFromMenu("transposeIo");
        user.acceptDialog();
        QCOMPARE(declared(0), "xfloat32[N, 3, 2]");
        user.chooseFromMenu("reorder");
        auto* inputs = User::dialog().findChild<QWidget*>("inputs")->findChild<QAbstractItemView*>();
        QTest::mouseClick(inputs->viewport(), Qt::LeftButton, {},
                          inputs->visualRect(User::rowOf(*inputs, "z")).center());
        user.click("moveUp");
        user.acceptDialog();
        QCOMPARE(declared(0), "zfloat32[1]");
        user.clickOnCanvas(user.producerOf("t"));
        user.chooseFromMenu("extract");
        user.acceptDialog();
        QCOMPARE(user.document().model()->graph->nodes.size(), 1U);

        user.chooseFromMenu("merge");
        user.type("file",
                  folder_.save("next.onnx", modelOf("g (float[M,2,3] in) => (float[M,2,3] out) { out = Exp(in) }")));
        user.find<QWidget>("source");
        user.acceptDialog();
        QCOMPARE(user.document().model()->graph->findProducer("out")->input(0), "t");
        QCOMPARE(user.textOf("validity"), "Valid");
    }

    void theTensorWindow() {
        User user;
        user.open(folder_.save("m.onnx", chain()));
        QTest::mouseDClick(&user.canvas(), Qt::LeftButton, {},
                           user.canvas().viewRectOf(user.value("w")).center().toPoint());
        QTRY_VERIFY(user.textOf("statistics").contains("Mean: 15"));
        auto& table = user.find<QAbstractItemView>("elementTable");
        for (const char* text : {"many", "0"}) {
            user.clickRow("elementTable", "20");
            QTest::keyClick(&table, Qt::Key_F2);
            QTest::keyClicks(table.findChildren<QLineEdit*>().last(), text);
            QTest::keyClick(table.findChildren<QLineEdit*>().last(), Qt::Key_Return);
            QTRY_VERIFY(user.window().findChild<QWidget*>("tensorMessage")->isVisible() == (text[0] == 'm'));
        }
        QTRY_VERIFY(user.textOf("statistics").contains("Zeros: 1"));
        QCOMPARE(user.document().history().count(), 1);

        user.click("replaceTensor");
        user.type("file", folder_.write("w.csv", "3;4"));
        user.acceptDialog();
        VERIFY_NONE(resultFault(user, {-3, 0.04}));
        user.click("fillTensor");
        user.pick("fill", "scale");
        user.type("value", "2");
        user.acceptDialog();
        user.click("exportTensor");
        User::answerFileDialog(folder_.path("out.csv"));
        user.settle();
        QCOMPARE(readWholeFile(folder_.path("out.csv")), "6\n8\n");
        QTabBar* pages = user.find<QTabWidget>("tensorPages").tabBar();
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(2).center());
        QTRY_COMPARE(user.find<HeatMapPlot>("heatMap").plottedCell(1, 0), 8);
    }

    void documentationSummaryTextAndColors() {
        User user;
        user.open(folder_.save(
            "m.onnx",
            modelOf("g (float[N,2] x) => (float[N,1] y) <float[2,1] w = {1,2}> { t = Softmax(x) y = MatMul(t, w) }",
                    11)));
        user.clickOnCanvas(user.producerOf("t"));
        user.window().findChild<QDockWidget*>("operatorDock")->raise();
        QTRY_VERIFY(user.find<QTextBrowser>("operatorDoc").toPlainText().contains("since opset 11"));
        VERIFY_CONTAINS(user.find<QTextBrowser>("operatorDoc").toPlainText(), "default 1");
        user.chooseFromMenu("onnxText");
        QTRY_VERIFY(user.find<QPlainTextEdit>("viewedText").toPlainText().contains("t = Softmax (x)"));
        user.click("closeText");
        user.clickTool("summary");
        QCOMPARE(User::rowOf(user.find<QAbstractItemView>("summaryBlocks"), "All").siblingAtColumn(4).data(), "2");
        user.find<QSpinBox>("size_N").setValue(7);
        QTRY_COMPARE(User::rowOf(user.find<QAbstractItemView>("summaryBlocks"), "All").siblingAtColumn(4).data(), "14");
        user.window().findChild<QAction*>("colourByParameters")->trigger();
        QCOMPARE(
            user.canvas().marks().of(itemsShowing(*user.canvas().graphLayout(), {user.producerOf("y")}).at(0)).heat, 1);
    }
};

const bool gesturesSuite = registerSuite<GesturesTest>("gestures");

} // namespace graft::test

#include "gestures_test.moc"
