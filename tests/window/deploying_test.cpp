#include "model/document/document.h"
#include "tests/support/deployed_models.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"

#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

namespace graft::test {

/// The Deploy menu, and edits of many nodes.
class DeployingTest : public QObject {
    Q_OBJECT

    static void useRows(User& user, const Folder& folder) {
        user.drop(writeRandomTable(folder, 40, 4));
        user.settle();
    }

    static QString figureTitles(User& user) {
        const QTreeWidget& figures = user.find<QTreeWidget>("benchmarkFigures");
        QStringList titles;
        for (int row = 0; row < figures.topLevelItemCount(); ++row) {
            if (!figures.topLevelItem(row)->text(1).isEmpty() && !figures.topLevelItem(row)->text(2).isEmpty())
                titles << figures.topLevelItem(row)->text(0);
        }
        return titles.join(", ");
    }

private slots:
    void init() { QSettings().clear(); }

    void aClickLeavesALayerInFloatAndTheGainIsShown() {
        const Folder folder;
        User user;
        user.open(folder.save("detector.onnx", detectorLikeModel()));
        user.chooseFromMenu("quantize");
        QTRY_VERIFY(user.textOf("previewFailure").contains("noise"));
        useRows(user, folder);
        const GraphView& view = user.document().view();
        QTRY_VERIFY(view.errors().inFloat.contains(user.producerOf("y").node));
        QVERIFY(user.find<QTreeWidget>("quantizedLayers").topLevelItem(0)->text(0).contains("join"));
        user.clickOnCanvas(user.producerOf("rawScores"));
        QTRY_VERIFY(view.errors().inFloat.contains(user.producerOf("rawScores").node));
        user.click("accept");
        QTRY_COMPARE(user.document().history().index(), 1);
        QVERIFY(user.document().model()->graph->findInitializer("c") &&
                !user.document().model()->graph->findInitializer("b"));
        QVERIFY(view.coloring() == Coloring::Family);
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("benchmarkStatus").contains("before"), 60'000);
        QCOMPARE(figureTitles(user), "Median, 90 % within, 99 % within, Peak memory, Weights");
    }

    void cancelingForgetsTheDataThatWasTyped() {
        const Folder folder;
        User user;
        user.open(folder.save("detector.onnx", detectorLikeModel()));
        user.chooseFromMenu("quantize");
        user.type("calibrationData", writeRandomTable(folder, 5, 3));
        QTRY_VERIFY(user.textOf("previewFailure").contains("3 values"));
        QTest::keyClick(&user.find<QLineEdit>("calibrationData"), Qt::Key_Escape);
        QTRY_VERIFY(!user.document().live().setup().inputs.hasData());
    }

    void aBenchmarkStaysWithItsVersion() {
        const Folder folder;
        User user;
        user.open(folder.save("stack.onnx", denseStack(2)));
        user.chooseFromMenu("benchmark");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("benchmarkStatus").contains("A run takes"), 60'000);
        user.clickRow("slowestNodes", user.find<QTreeWidget>("slowestNodes").topLevelItem(0)->text(0));
        QCOMPARE(user.document().selection().items().size(), 1);
        user.document().apply(stepOf("bypass", R"({"nodes": ["a0"]})"));
        QTRY_VERIFY(user.textOf("benchmarkStatus").contains("what the edits have gained"));
        user.press(QKeySequence::Undo);
        QTRY_VERIFY(user.textOf("benchmarkStatus").contains("A run takes"));

        user.click("colorByTime");
        QVERIFY(user.document().overlays().overlay().profile.milliseconds ==
                user.document().benchmarks().resultOf(user.document().model())->speed.profile.milliseconds);

        user.chooseFromMenu("openOptimized");
        User::answerFileDialog(folder.path("fast.onnx"));
        QTRY_COMPARE(user.document().displayName(), "fast.onnx");
        user.settle();
        QCOMPARE(outputNames(*user.document().model()->graph), std::vector<std::string>{"y"});
    }

    void theFaultyLayerLeadsTheComparison() {
        const Folder folder;
        User user;
        user.open(folder.save("stack.onnx", denseStack(4)));
        user.document().apply(stepOf("set-cell", R"({"name": "w2", "index": [0, 0], "value": 3})"));
        QTRY_COMPARE(user.document().history().index(), 1);
        user.chooseFromMenu("layerErrors");
        const QTreeWidget& list = user.find<QTreeWidget>("layerErrors");
        QTRY_VERIFY(list.topLevelItemCount() > 0);
        QCOMPARE(list.topLevelItem(0)->text(0), "MatMul  /layer.2/dense");
    }

    void allOfAnOperatorAreEditedInOneStep() {
        const Folder folder;
        User user;
        user.open(folder.save("stack.onnx", denseStack(3)));

        user.clickOnCanvas(user.producerOf("a0"));
        user.chooseFromMenu("selectOperator");
        QCOMPARE(user.document().selection().items().size(), 3);
        editProperty(user, "alpha", "0.25");
        QCOMPARE(user.document().history().count(), 1);
        for (const char* value : {"a0", "a1", "y"})
            QCOMPARE(user.document().model()->graph->findProducer(value)->attributeOr<float>("alpha", 0), 0.25);

        user.type("search", "MatMul");
        user.click("selectAllMatches");
        user.chooseFromMenu("makeOutput");
        QTRY_COMPARE(user.document().model()->graph->outputs.size(), 4);
        QCOMPARE(user.document().history().count(), 2);
    }

    void theLastEditIsRepeatedAndUndoneAsOne() {
        const Folder folder;
        User user;
        user.open(folder.save("stack.onnx", denseStack(3)));
        user.document().apply(stepOf("change-op", R"({"node": "a1", "op_type": "Elu"})"));
        QTRY_COMPARE(user.document().history().index(), 1);
        user.settle();
        user.chooseFromMenu("repeatInBlocks");
        QTRY_COMPARE(countNodes(*user.document().model(), "Elu"), 3);
        user.press(QKeySequence::Undo);
        QCOMPARE(countNodes(*user.document().model(), "Elu"), 0);
    }
};

const bool deployingSuite = registerSuite<DeployingTest>("deploying");

} // namespace graft::test

#include "deploying_test.moc"
