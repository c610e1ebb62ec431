#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/io/load.h"
#include "model/lessons/lesson.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/user.h"

#include <QDir>
#include <QDockWidget>
#include <QTest>

namespace graft::test {

/// Whatever a release has stored opens whole. The files in tests/stored were written by the release that their folder
/// names, and are never written again.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    static QString stored(const QString& name) { return GRAFT_SOURCE_DIR "/tests/stored/0505a25/" + name; }

    /// two_heads.onnx gives amount = 2 x·V with V = [1, −2], and logits = x + [0, 1].
    static NamedValue rows() { return floats("x", {2, 2}, {1, 2, 3, 4}); }

    /// The steps set V to [3, 4], negate the amount by a merged model, and add a squared error with Σ V².
    static void verifyEdits(const Model& model) {
        VERIFY_NONE(
            mismatch(computed(model, {rows(), floats("label", {2, 1}, {-20, -50})}, "loss").numbers(), {4 + 25}));
        QVERIFY(std::ranges::none_of(model.graph->nodes, [](const NodePtr& node) { return node->name.empty(); }));
        QCOMPARE(readLossRecord(model).losses.at(0).terms().size(), 2U);
    }

private slots:
    void cleanup() {
        QDir(Preferences(Preferences::Storage::User).recoveryFolder()).removeRecursively();
        QSettings().clear();
    }

    void lossesPenaltiesAndMarks() {
        const Model model = loadModel(stored("losses.onnx"));
        const LossRecord record = readLossRecord(model);
        QCOMPARE(record.warnings, QStringList());
        const NamedValues inputs{rows(), floats("label", {2, 1}, {-5, -6}), floats("weight", {2}, {2, 1}),
                                 integers("class", {2}, {1, 0})};
        QStringList titles;
        std::vector<double> values;
        for (const char* loss : {"loss", "class_loss"}) {
            for (const LossTerm& term : record.find(loss)->terms()) {
                titles << term.title;
                values.push_back(computed(model, inputs, term.value).numberAt(0));
            }
        }
        QCOMPARE(titles, QStringList({"0.5 × Huber of amount", "0.25 × L1 of V", "0.125 × L2 of V",
                                      "Cross-entropy of logits", "0.125 × L2 of m"}));
        VERIFY_NONE(mismatch(values, {0.5 * (2 * 0.5 + 6), 0.75, 0.625, std::log(1 + std::exp(-2)) + 1, 3.75}));
        QCOMPARE(trainableTensors(*model.graph), TensorNames({"V", "W", "gain"}));

        // Both rows have the slope −1 by the amount, and x·V is −3 and −5.
        VERIFY_NONE(mismatch(computed(model, inputs, "gain_grad").numbers(), {8}));
        const Model bare = applied(model, "remove-loss");
        QCOMPARE(outputNames(*bare.graph), std::vector<std::string>({"amount", "logits"}));
        QCOMPARE(bare.graph->nodes.size() + bare.graph->inputs.size(), 5U);
    }

    void aRecipeWithSideFiles() {
        const ModelPtr model =
            applySteps(loadModel(stored("two_heads.onnx")), readRecipe(stored("edits.json")), Verification::On, job())
                .back()
                .model;
        verifyEdits(*model);
        QVERIFY(model->graph->findOutput("scores"));
    }

    void aRecoveryFolder() {
        const QDir left(Preferences(Preferences::Storage::User).recoveryFolder() + "/left");
        QVERIFY(left.mkpath("."));
        for (const QFileInfo& file : QDir(stored("recovery")).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), left.filePath(file.fileName())));
        User user;
        user.window().offerRecovery();
        user.click("restore");
        user.settle();
        QCOMPARE(user.document().path(), "/tmp/models/two_heads.onnx");
        QCOMPARE(user.document().history().index(), 4);
        QVERIFY(user.document().isModified());
        verifyEdits(*user.document().model());
        user.clickTool("redo");
        QVERIFY(user.document().model()->graph->findOutput("scores"));
    }

    void settingsWithRememberedInputs() {
        const QString own = QSettings().fileName();
        QFile::remove(own);
        QVERIFY(QFileInfo(own).dir().mkpath(".") && QFile::copy(stored("onnx-graft.conf"), own));
        const Preferences preferences(Preferences::Storage::User);
        QCOMPARE(preferences.recentFiles(), QStringList("/tmp/models/two_heads.onnx"));
        QCOMPARE(preferences.theme(), ThemeChoice::Dark);
        QCOMPARE(preferences.language(), "de");

        const RunSetup setup = preferences.runSetupOf("/tmp/models/two_heads.onnx");
        const ImageOptions image{ImageOptions::Layout::ChannelsLast, true, true, 0.5, {1, 2, 3}, {4}};
        const InputSettings inputs{
            7,
            {{"N", 5}},
            {{"x", {InputSource::Kind::Uniform, -1, 2}},
             {"label", {.kind = InputSource::Kind::Typed, .text = "1, 2"}},
             {"image", {.kind = InputSource::Kind::Files, .paths = {"/tmp/models/cat.png"}, .image = image}}},
            {"/tmp/models/rows.csv", {true, ';', ','}, {{"x", {"b", "a"}}}, {"id"}, {"no", "yes"}}};
        QVERIFY(setup.inputs == inputs);
        QCOMPARE(setup.expected, "/tmp/models/expected.npz");
        QVERIFY(setup.tolerance == Tolerance({0.01, 0.001}));

        // The Train panel, which is closed at first, was open.
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", linearModel()));
        auto* train = user.window().findChild<QDockWidget*>("trainDock");
        QVERIFY(train->isVisible());
        QCOMPARE(user.window().dockWidgetArea(train), Qt::RightDockWidgetArea);
    }

    void aLessonWithEveryKey() {
        const Lesson lesson = readLesson(stored("head.lesson.json"));
        QCOMPARE(lesson.steps.size(), 2U);
        QCOMPARE(lesson.steps[1].goals.size(), 13U);
        QCOMPARE(lesson.steps[1].spotlightControl, "addLoss");
        User user;
        user.open(stored("head.lesson.json"));
        VERIFY_NONE(mismatch(user.document().live().report()->find("amount")->array.numbers(), {-6, -10}));
    }
};

const bool storedFormatsSuite = registerSuite<StoredFormatsTest>("stored_formats");

} // namespace graft::test

#include "stored_formats_test.moc"
