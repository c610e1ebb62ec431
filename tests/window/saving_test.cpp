#include "model/io/atomic_file.h"
#include "model/io/file_lock.h"
#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"
#include "tests/window/user.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QSemaphore>
#include <QTabWidget>
#include <QTest>

namespace graft::test {

/// Saves, exports and edits that meet each other, or another program.
class SavingTest : public QObject {
    Q_OBJECT

    static constexpr const char* weight = "model.layers.0.weight";

    static Step scaling(int factor) {
        return {"fill-tensor", {{"name", weight}, {"fill", "scale"}, {"value", factor}}};
    }
    static double weightIn(const Model& model) { return model.graph->findInitializer(weight)->toArray().numberAt(0); }

    /// Its weights are all 0.25.
    static QString writeModelFile(const Folder& folder) {
        saveModel(layeredModel(2, 1024), folder.path("m.onnx"), {.externalData = true});
        return folder.path("m.onnx");
    }

    /// Keeps the document busy until the result is released.
    static std::shared_ptr<QSemaphore> startLongWork(Document& document) {
        auto gate = std::make_shared<QSemaphore>();
        document.perform("Working…", "Failed", [gate](const Job& job) {
            while (!gate->tryAcquire(1, 5))
                job.task.throwIfCancelled();
            return QString();
        });
        return gate;
    }

    static QString answer(QMessageBox::StandardButton button) {
        auto& box = dynamic_cast<QMessageBox&>(User::dialog());
        QString text = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
        return text;
    }

    static void scaleAndSave(User& user, int factor) {
        user.document().apply(scaling(factor));
        user.clickTool("save");
        user.settle();
    }

    static void touch(const QString& path) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
    }

    static int tabCount(User& user) { return user.find<QTabWidget>("tabs").count(); }

private slots:
    void workIsDoneInOrderEvenWhenQuitting() {
        const Folder folder;
        const QString path = writeModelFile(folder);
        User user;
        user.open(path);
        const auto gate = startLongWork(user.document());
        user.document().apply(scaling(2));
        user.document().apply(scaling(3));
        user.clickTool("save");
        user.chooseFromMenu("exportPicture");
        User::answerFileDialog(folder.path("m.svg"));
        user.chooseFromMenu("quit");
        QTest::qWait(50);
        QVERIFY(user.window().isVisible());
        gate->release();
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().isVisible(), 20'000);
        QCOMPARE(weightIn(loadModel(path)), 1.5);
        QVERIFY(QFileInfo::exists(folder.path("m.svg")));
    }

    void closingAsksAboutAnEditThatWasStillWaiting() {
        const Folder folder;
        User user;
        user.open(writeModelFile(folder));
        startLongWork(user.document());
        user.document().apply(scaling(2));
        user.chooseFromMenu("closeTab");
        user.click("cancelActivity");
        VERIFY_CONTAINS(answer(QMessageBox::Save), "before closing");
        QTRY_COMPARE(user.window().currentPage(), nullptr);
        QCOMPARE(weightIn(loadModel(folder.path("m.onnx"))), 0.5);
    }

    void aFailureKeepsTheWindowOpen() {
        const Folder folder;
        User user;
        user.open(writeModelFile(folder));
        const auto gate = startLongWork(user.document());
        user.document().save(folder.path("no/m.onnx"));
        user.chooseFromMenu("quit");
        gate->release();
        VERIFY_CONTAINS(answer(QMessageBox::Ok), "does not exist");
        user.settle();
        QVERIFY(user.window().isVisible());
    }

    void nothingIsWrittenOverWhatTheDocumentReads() {
        const Folder folder;
        const QString path = writeModelFile(folder);
        User user;
        user.open(path);
        RunSetup setup;
        setup.inputs.data.path = folder.write("t.csv", "1,2,3,4\n");
        user.document().live().setSetup(setup);
        for (const QString& file : {path, path + ".data", setup.inputs.data.path}) {
            const QByteArray before = readWholeFile(file);
            user.document().exportFile({file}, "Failed", [file](const Job&) {
                writeFileAtomically(file, "export");
                return QString();
            });
            VERIFY_CONTAINS(answer(QMessageBox::Ok), "Choose another name");
            if (file != path) {
                user.document().save(file);
                VERIFY_CONTAINS(answer(QMessageBox::Ok), "Choose another name");
            }
            QCOMPARE(readWholeFile(file), before);
        }
    }

    void aSaveNeverLosesAnotherProgramsEdit() {
        const Folder folder;
        const QString path = writeModelFile(folder);
        User user;
        user.open(path);
        {
            const std::unique_ptr<FileLock> training = FileLock::tryToTake(path);
            scaleAndSave(user, 2);
            VERIFY_CONTAINS(answer(QMessageBox::Ok), "Another Graft");
        }
        const auto gate = startLongWork(user.document());
        user.clickTool("save");
        saveModel(*applyStep(loadModel(path), scaling(8), Verification::Off, job()).model, path);
        gate->release();
        VERIFY_CONTAINS(answer(QMessageBox::Ok), "has just changed");
        QCOMPARE(weightIn(loadModel(path)), 2);
        user.settle();
        user.clickTool("save");
        answer(QMessageBox::Yes);
        QTRY_VERIFY(!user.document().isModified());
        QCOMPARE(weightIn(loadModel(path)), 0.5);
    }

    void aReplayRepeatsNothingThatTheFileHas_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"touched", "data touched", "edited further", "exported anew"})
            QTest::newRow(change) << change;
    }

    void aReplayRepeatsNothingThatTheFileHas() {
        QFETCH(const QString, change);
        const Folder folder;
        const QString path = writeModelFile(folder);
        User user;
        user.open(path);
        scaleAndSave(user, 2);
        user.document().apply(scaling(3));
        user.settle();
        if (change.endsWith(u"touched"))
            touch(change == u"touched" ? path : path + ".data");
        else if (change == u"edited further")
            saveModel(applied(loadModel(path), "rename", R"({"from": "y", "to": "out"})"), path);
        else
            saveModel(layeredModel(3, 1024), path);
        user.click("replay");
        user.settle();
        QCOMPARE(weightIn(*user.document().model()), 1.5);
        QCOMPARE(tabCount(user), 1);
    }

    void inDoubtNothingIsRepeatedAndNothingIsClosed() {
        const Folder folder;
        const QString path = writeModelFile(folder);
        User user;
        user.open(path);
        scaleAndSave(user, 2);
        saveModel(*applyStep(loadModel(path), scaling(5), Verification::Off, job()).model, path);
        user.click("replay");
        VERIFY_CONTAINS(answer(QMessageBox::Ok), "may have them already");
        QCOMPARE(weightIn(*user.document().model()), 2.5);
        QCOMPARE(tabCount(user), 2);
    }

    void aPlainReloadAsksBeforeItDropsEdits() {
        const Folder folder;
        const QString path = writeModelFile(folder);
        User user;
        user.open(path);
        user.document().apply(scaling(2));
        user.settle();
        touch(path);
        user.click("reload");
        VERIFY_CONTAINS(answer(QMessageBox::Yes), "discards");
        QTRY_VERIFY(user.document().model() && !user.document().isModified());
        QCOMPARE(weightIn(*user.document().model()), 0.25);
        QCOMPARE(tabCount(user), 1);
    }

    void compactingAsksAndUndoOutlivesIt() {
        const Folder folder;
        const QString path = writeModelFile(folder);
        QVERIFY(QFile::copy(path, folder.path("m.bak")));
        User user;
        user.open(path);
        scaleAndSave(user, 2);
        QCOMPARE(QFileInfo(path + ".data").size(), 3 * 16384);
        user.chooseFromMenu("compact");
        const QString question = answer(QMessageBox::Yes);
        VERIFY_CONTAINS(question, "16.4 kB");
        VERIFY_CONTAINS(question, "m.bak");
        QTRY_COMPARE(QFileInfo(path + ".data").size(), qint64{2} * 16384);
        user.settle();
        QCOMPARE(weightIn(loadModel(path)), 0.5);
        QVERIFY(!user.document().isChangedOnDisk());
        user.clickTool("undo");
        user.clickTool("save");
        user.settle();
        QCOMPARE(weightIn(loadModel(path)), 0.25);
    }

    void aMessageCannotTurnItsTextRound() {
        const Folder folder;
        User user;
        user.window().open(folder.write(QString("a") + QChar(0x202e) + QChar(0x9b) + "b.onnx", {}));
        VERIFY_CONTAINS(answer(QMessageBox::Ok), "a��b.onnx");
    }
};

const bool savingSuite = registerSuite<SavingTest>("saving");

} // namespace graft::test

#include "saving_test.moc"
