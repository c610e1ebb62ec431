#include "tests/support/media.h"
#include "tests/support/suite.h"
#include "tests/support/tokenizers.h"
#include "tests/window/user.h"
#include "widgets/answers/channel_grid.h"
#include "widgets/answers/class_bars.h"
#include "widgets/answers/picture_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>

namespace graft::test {

/// Dropping a picture or typing a text gives the answer.
class SamplesTest : public QObject {
    Q_OBJECT

    static QString bestClass(User& user) { return user.find<ClassBars>("classBars").classes().at(0).label; }

    static void typeText(User& user, const QString& text) {
        auto& field = user.find<QPlainTextEdit>("sampleText");
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        user.settle();
    }

    static void openColors(User& user, const Folder& folder) {
        folder.write("labels.txt", "red\ngreen\nblue\n");
        user.open(folder.save("m.onnx", colorClassifier()));
    }

private slots:
    void aDroppedPictureIsAnsweredAndShownOnTheGraph() {
        const Folder folder;
        User user;
        openColors(user, folder);
        user.drop(writePlainPicture(folder, "a.png", 0x00ff00));
        QCOMPARE(bestClass(user), "green");
        QCOMPARE(user.find<PictureView>("inputPicture").picture().pixel(1, 1), qRgb(0, 255, 0));
        VERIFY_CONTAINS(user.textOf("preprocessing").remove(u'\u200B'), "pixels times 1/255");
        const auto thumbnail = [&](const char* name) {
            return user.document().cardValues().find(
                ItemRef::ofValue(ItemRef::Kind::Value, user.document().model()->graph->id, name));
        };
        QTRY_VERIFY(thumbnail("flat") && thumbnail("flat")->lines == QStringList("0  1  0"));
        QCOMPARE(thumbnail("active")->pictures.size(), 3U);

        user.find<ClassBars>("classBars").findChild<QAction*>("copyPicture")->trigger();
        QCOMPARE(QApplication::clipboard()->image().size(), user.find<ClassBars>("classBars").size());
        user.click("showNumbers");
        VERIFY_CONTAINS(
            User::rowOf(user.find<QAbstractItemView>("results"), "logits").siblingAtColumn(1).data().toString(),
            "0, 4, 0");
    }

    void aClickOnAClassExplainsIt() {
        const Folder folder;
        User user;
        openColors(user, folder);
        user.drop(writePlainPicture(folder, "a.png", 0x00ff00));
        const ExplainWatch& watch = user.document().explanations();
        auto& bars = user.find<ClassBars>("classBars");
        QTest::mouseClick(&bars, Qt::LeftButton, {}, {20, 5});
        QTRY_VERIFY(watch.shown() && !watch.isBusy());
        QCOMPARE(watch.shown()->look.label, "green");
        QVERIFY(user.find<PictureView>("inputPicture").picture().pixel(1, 1) != qRgb(0, 255, 0));
        QTest::keyClick(&bars, Qt::Key_Down);
        QTRY_COMPARE(watch.shown()->look.label, bars.classes().at(1).label);
        user.click("closeExplanation");
        QCOMPARE(user.find<PictureView>("inputPicture").picture().pixel(1, 1), qRgb(0, 255, 0));
    }

    void onlyTheCardsInViewAreFetched() {
        const Folder folder;
        QString nodes = "v0 = Neg(x)";
        for (int i = 1; i < 60; ++i)
            nodes += formatMessage(" v%1 = %3(v%2)", i, i - 1, i % 7 == 0 || i % 5 == 0 ? "Abs" : "Neg");
        User user;
        user.open(folder.save("m.onnx", modelOf("g (float[2] x) => (float[2] v59) { " + nodes + " }")));
        user.document().view().setAllBlocksOpen(true);
        user.pick("overlay", "Outputs");
        user.settle();
        const auto isFetched = [&](const char* name) {
            return user.document().cardValues().find(
                       ItemRef::ofValue(ItemRef::Kind::Value, user.document().model()->graph->id, name)) != nullptr;
        };
        QTRY_VERIFY(isFetched("v1") && !user.document().cardValues().isBusy());
        QVERIFY(!isFetched("v50"));
    }

    void aPictureGoesToTheCardThatItIsDroppedOn() {
        const Folder folder;
        User user;
        user.open(folder.save(
            "m.onnx", modelOf("g (float[1,3,4,4] a, float[1,3,4,4] b) => (float[1,3,4,4] y) { y = Add(a, b) }")));
        user.drop(writePlainPicture(folder, "red.png", 0xff0000));
        user.drop(writePlainPicture(folder, "blue.png", 0x0000ff),
                  user.canvas().mapTo(&user.window(), user.canvas().viewRectOf(user.value("b")).center().toPoint()));
        QCOMPARE(user.find<PictureView>("outputPicture").picture().pixel(0, 0), qRgb(255, 0, 255));
    }

    void aFolderIsSteppedThroughAndEvaluated() {
        const Folder folder;
        writePlainPicture(folder, "data/blue/1.png", 0x0000ff);
        writePlainPicture(folder, "data/red/1.png", 0xff0000);
        writePlainPicture(folder, "data/red/2.png", 0x00ff00);
        User user;
        openColors(user, folder);
        user.drop(folder.path("data"));
        QCOMPARE(bestClass(user), "blue");
        user.click("nextSample");
        user.settle();
        QCOMPARE(bestClass(user), "red");
        // Trying a picture leaves the data chosen.
        user.drop(writePlainPicture(folder, "other.png", 0x0000ff));
        user.chooseFromMenu("evaluate");
        user.click("startEvaluation");
        QTRY_VERIFY(user.textOf("evaluationStatus").contains("66.7 % on 3 sample"));
        user.clickRow("worstSamples", "Is red, but taken for green");
        user.settle();
        QVERIFY(user.find<ClassBars>("classBars").isVisible());

        QCOMPARE(bestClass(user), "green");
    }

    void aTypedTextIsAnswered() {
        const Folder folder;
        folder.write("tokenizer.json", wordPieceTokenizer());
        folder.write("config.json", R"({"id2label": {"0": "<b>bad</b>", "1": "good"}})");
        User user;
        user.open(folder.save("m.onnx", textClassifier()));
        typeText(user, "A fine, fine film");
        QCOMPARE(bestClass(user), "good");
        typeText(user, "films");
        QCOMPARE(bestClass(user), "<b>bad</b>");
        VERIFY_CONTAINS(user.textOf("inputTokens"), "[CLS] | film | s | [SEP]");
    }

    void aPromptIsContinued() {
        const Folder folder;
        folder.write("tokenizer.json", byteLevelTokenizer());
        folder.write("config.json", R"({"eos_token_id": 6})");
        User user;
        user.open(folder.save("m.onnx", countingLanguageModel()));
        typeText(user, "b a");
        user.click("continueText");
        QTRY_COMPARE(user.document().continuation().text(), "\n abaab");
        VERIFY_CONTAINS(user.textOf("continuedText").remove(u'\u200B'), "b a\n abaab");
    }

    void aSoundIsSaved() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", modelOf("g (float[1,300] x) => (float[1,300] audio) { audio = Tanh(x) }")));
        user.click("saveSound");
        User::answerFileDialog(folder.path("out.wav"));
        QTRY_VERIFY(QFileInfo::exists(folder.path("out.wav")));
        QCOMPARE(readSound(folder.path("out.wav")).sound.samples.size(), 300U);
    }

    void theExamplesShowSomethingAtOnce() {
        User user;
        user.open(":/examples/edge_filter.onnxtxt");
        QCOMPARE(user.find<PictureView>("outputPicture").picture().size(), QSize(96, 72));
        user.click("showNumbers");
        user.click("openValue");
        auto& grid = user.find<ChannelGrid>("channelGrid");
        QCOMPARE(qRound(100 * grid.rectOf(0).width() / grid.rectOf(0).height()), 133);
        QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.rectOf(0).center().toPoint());
        QCOMPARE(grid.enlarged(), 0);
        user.open(":/examples/small_classifier.onnxtxt");
        QVERIFY(QStringList({"almond", "hazelnut", "pistachio"}).contains(bestClass(user)));
    }
};

const bool samplesSuite = registerSuite<SamplesTest>("samples");

} // namespace graft::test

#include "samples_test.moc"
