#include "model/io/atomic_file.h"
#include "model/io/npy.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"

#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTest>

namespace graft::test {

/// The Run panel as a debugger.
class RunPanelTest : public QObject {
    Q_OBJECT

    static Model logModel() {
        return modelOf("g (float[2] x) => (float[2] y) { a = LeakyRelu<alpha = 0.5>(x) b = Log(a) y = Neg(b) }");
    }

    static void typeInput(User& user, const QString& values) {
        user.click("chooseInputs");
        user.pick("sourceKind", "Typed");
        QTest::keyClicks(&user.find<QPlainTextEdit>("typedValues"), values);
        user.click("accept");
        user.settle();
    }

    static QString resultOf(User& user, const QString& title) {
        const QAbstractItemModel& model = *user.find<QAbstractItemView>("results").model();
        const QModelIndexList rows = model.match(model.index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchRecursive);
        return rows.isEmpty() ? QString() : rows.first().siblingAtColumn(1).data().toString();
    }

    Folder folder_;

private slots:
    void madeUpInputsStandApartFromGivenOnes() {
        User user;
        user.open(
            folder_.save("two.onnx", modelOf("g (float[2] x, float[2] noise) => (float[2] y) { y = Add(x, noise) }")));
        typeInput(user, "1, 2");
        const auto& results = user.find<QAbstractItemView>("results");
        QCOMPARE(User::rowOf(results, "x").parent().data().toString(), "Inputs");
        QCOMPARE(User::rowOf(results, "noise").parent().data().toString(), "Made-up inputs");
    }

    void aTableInAnotherEncodingIsReadOnceThatIsChosen() {
        User user;
        user.open(folder_.save("western.onnx", linearModel()));
        user.click("chooseInputs");
        clickTab(user, "inputPages", 1);
        user.type("dataPath", folder_.write("western.csv", "H\xf6he;Breite\n1;2\n3;4\n"));
        user.pick("tableEncoding", "Western");
        auto& preview = user.find<QTableWidget>("tablePreview");
        QTRY_COMPARE(preview.columnCount(), 2);
        QCOMPARE(preview.horizontalHeaderItem(0)->text(), "Höhe\n→ X");
    }

    void aTableIsPreviewedMappedAndRemembered() {
        const QString model = folder_.save("loss.onnx", applied(linearModel(), "add-loss"));
        {
            User user;
            user.open(model);
            user.click("chooseInputs");
            clickTab(user, "inputPages", 1);
            user.type("dataPath", folder_.write("rows.csv", "y;a;b\n-1;1;2\n-2;3;4\n-3;5;6\n"));
            auto& preview = user.find<QTableWidget>("tablePreview");
            QTRY_COMPARE(preview.columnCount(), 3);
            // A leading "y" may be the label as well as the last column, so none is guessed.
            QCOMPARE(preview.horizontalHeaderItem(2)->text(), "b\n");
            user.clickRow("tablePreview", "-1");
            user.pick("columnTarget", "label");
            QTRY_COMPARE(preview.horizontalHeaderItem(0)->text(), "y\n→ label");
            user.click("accept");
            user.settle();
            QCOMPARE(user.shownNumber("loss"), 20.75);
            user.clickOnCanvas(user.value("label"));
            editProperty(user, "Name", "truth");
            QCOMPARE(user.shownNumber("loss"), 20.75);
        }
        User later;
        later.open(model);
        QCOMPARE(later.shownNumber("loss"), 20.75);
    }

    void anEdgeShowsItsValueAndAPinItsChange() {
        User user;
        user.open(folder_.save("pin.onnx", logModel()));
        typeInput(user, "4, -4");
        clickWire(user, "a");
        QTRY_COMPARE(resultOf(user, "a"), "2:  4, -2");
        QCOMPARE(user.document().history().count(), 0);
        user.click("pinValue");
        user.clickOnCanvas(user.producerOf("a"));
        editProperty(user, "alpha", "2");
        QTRY_COMPARE(resultOf(user, "a"), "2:  4, -8");
        QVERIFY(User::rowOf(user.find<QAbstractItemView>("results"), "1 of 2 changed, by up to 6").isValid());
    }

    void overlaysAndTheFirstNan() {
        User user;
        user.open(folder_.save("nan.onnx", logModel()));
        typeInput(user, "1, -4");
        const auto captionOf = [&](const char* output) {
            return user.canvas().marks().heat.captionOf(
                itemsShowing(*user.canvas().graphLayout(), {user.producerOf(output)}).at(0));
        };
        user.pick("overlay", "Value range");
        QTRY_COMPARE(captionOf("a"), "-2 … 1");
        user.pick("overlay", "Share of zeros");
        QTRY_COMPARE(captionOf("b"), "50 %");
        user.pick("overlay", "Time");
        user.find<QWidget>("operatorTimes");
        user.click("findNan");
        QTRY_VERIFY(user.document().selection().items() == ItemSet{user.producerOf("b")});
    }

    void steppingShowsRealTensors() {
        User user;
        user.open(folder_.save("step.onnx", logModel()));
        typeInput(user, "1, -4");
        user.clickTool("stepForwardAction");
        user.click("stepForward");
        QVERIFY(user.document().view().spotlight() == ItemSet{user.producerOf("b")});
        user.click("stepBack");
        const auto shown = [&] {
            QStringList texts;
            for (const QPlainTextEdit* card : user.find<QWidget>("stepValues").findChildren<QPlainTextEdit*>())
                texts << card->toPlainText();
            return texts;
        };
        QTRY_COMPARE(shown(), QStringList({"1\t-4", "1\t-2"}));
    }

    void outputsAreExportedAndCompared() {
        User user;
        user.open(folder_.save("out.onnx", modelOf("g (float[2] x) => (float[2] y) { y = Neg(x) }")));
        typeInput(user, "1, 2");
        user.chooseFromMenu("exportOutputs");
        User::answerFileDialog(folder_.path("y.npy"));
        user.settle();
        QCOMPARE(decodeNpy(readWholeFile(folder_.path("y.npy")).toStdString()), Array::ofFloats({2}, {-1, -2}));
        user.chooseFromMenu("expectOutputs");
        user.type("expectedPath", folder_.write("expected.csv", "-1\n-2.5\n"));
        user.click("accept");
        user.settle();
        VERIFY_CONTAINS(user.textOf("runState"), "1 output not as expected");
    }

    void aRunThatNeverEndsCanBeCancelled() {
        User user;
        user.window().open(folder_.save("endless.onnx", endlessModel()));
        user.click("cancelRun");
        VERIFY_CONTAINS(user.textOf("runState"), "canceled");
        user.settle();
        user.document().apply(stepOf("set-tensor", R"({"name": "go", "values": 0})"));
        user.settle();
        QVERIFY(!user.document().live().report()->trial.result.failure);
    }
};

const bool runPanelSuite = registerSuite<RunPanelTest>("run_panel");

} // namespace graft::test

#include "run_panel_test.moc"
