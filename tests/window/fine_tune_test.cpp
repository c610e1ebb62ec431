#include "model/annotations/data_record.h"
#include "model/io/load.h"
#include "tests/support/media.h"
#include "tests/support/suite.h"
#include "tests/window/user.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSpinBox>
#include <QTest>

namespace graft::test {

class FineTuneTest : public QObject {
    Q_OBJECT

    void chooseData(User& user, const Model& model) const {
        user.open(folder_.save("m.onnx", model));
        user.clickTool("fineTune");
        user.type("tuningData", writeWarmAndColdPictures(folder_, "pictures"));
    }

    static void waitForTheEnd(User& user) {
        User::waitUntil("the training's end", [&] { return user.document().training().outcome() != nullptr; });
    }

    Folder folder_;

private slots:
    void fromAFolderToAnExportedModel() {
        User user;
        chooseData(user, colorClassifier());
        QTRY_COMPARE(user.textOf("dataSummary"), "24 samples of 2 classes: cold, warm.");
        QTRY_COMPARE(user.textOf("trainedParameters"), "Tensors to train: 2 of 2. Parameters: 8.");
        user.find<QSpinBox>("tuningValidation").setValue(25);
        user.click("accept");
        waitForTheEnd(user);
        QCOMPARE(user.document().recipe().front().pass, "replace-head");
        QCOMPARE(user.textOf("accuracyAfter"), "100.0 %");
        QVERIFY(user.textOf("lossAfter").toDouble() < user.textOf("lossBefore").toDouble());
        VERIFY_CONTAINS(user.textOf("trainPace"), "Chosen by");

        user.click("exportTraining");
        User::answerFileDialog(folder_.path("tuned.onnx"));
        QTRY_VERIFY(folder_.entries().contains("tuned.onnx"));
        const Model tuned = loadModel(folder_.path("tuned.onnx"));
        QCOMPARE(tuned.graph->inputs.size() + tuned.graph->outputs.size(), 2U);
        QCOMPARE(readDataRecord(tuned).targets.at("logits").classes, QStringList({"cold", "warm"}));

        user.click("showMistakes");
        QTRY_VERIFY(user.textOf("evaluationStatus").contains(u"100.0 % on 6 samples"));
    }

    void thePartsCanBeChangedFirst() {
        User user;
        chooseData(user, colorClassifier());
        user.pick("scope", "By name");
        user.type("patterns", "nothing");
        QTRY_VERIFY(user.textOf("previewFailure").contains(u"nothing"));
        user.pick("scope", "The head");
        user.click("startAtOnce");
        user.acceptDialog();
        QCOMPARE(user.document().recipe().size(), 2U);
        QVERIFY(!user.document().training().isUnderWay());
        user.click("moreSettings");
        user.click("flip");
        user.find<QSpinBox>("epochs").setValue(30);
        user.click("startTraining");
        waitForTheEnd(user);
        QVERIFY(user.document().training().settings().augmentation.flips);
        QCOMPARE(user.document().training().progress().epochs.size(), 30U);
    }

    void aModelWithoutAHeadAsksForTheValue() {
        User user;
        chooseData(user, modelOf("g (float[N,3,4,4] image) => (float[N,3] scores) { p = GlobalAveragePool(image) f = "
                                 "Flatten(p) scores = Softmax(f) }"));
        QTRY_VERIFY(user.textOf("dataSummary").contains(u"Choose the value"));
        user.pick("site", "p");
        QTRY_VERIFY(user.textOf("dataSummary").contains(u"2 classes"));
        user.click("accept");
        waitForTheEnd(user);
        QCOMPARE(user.textOf("accuracyAfter"), "100.0 %");
    }

    void badDataIsNamed() {
        User user;
        chooseData(user, colorClassifier());
        user.type("tuningData", folder_.path("missing.csv"));
        QTRY_VERIFY(user.textOf("previewFailure").contains(u"missing.csv"));
        QVERIFY(!user.find<QAbstractButton>("accept").isEnabled());
    }
};

const bool fineTuneSuite = registerSuite<FineTuneTest>("fine_tune");

} // namespace graft::test

#include "fine_tune_test.moc"
