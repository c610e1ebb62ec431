#include "model/graph/array_edit.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/io/npy.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"
#include "tests/window/random_edit.h"
#include "tests/window/user.h"

#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QTabWidget>
#include <QTest>

namespace graft::test {

/// Work outlives a crash, and a change of its file.
class RecoveryTest : public QObject {
    Q_OBJECT

    static QString root() { return Preferences(Preferences::Storage::User).recoveryFolder(); }

    static void edit(User& user, const Step& step) {
        user.document().apply(step);
        User::waitUntil("the edit",
                        [&] { return user.document().activity().isEmpty() && user.document().isRecoverable(); });
    }

    static Step renaming(const char* from, const char* to) { return {"rename", {{"from", from}, {"to", to}}}; }

    /// Copies the one live folder, which leaves what a crash at this moment would.
    static QString leaveAsAfterACrash(bool withCopyOfModel = true) {
        const QDir live(QDir(root()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).at(0).filePath());
        User::waitUntil("the copy of the model", [&] { return live.exists("base-0.onnx"); });
        const QDir left(root() + "/left");
        left.mkpath(".");
        for (const QString& name : live.entryList(QDir::Files)) {
            if (withCopyOfModel || !name.startsWith(u"base"))
                QFile::copy(live.filePath(name), left.filePath(name));
        }
        return left.filePath("log.jsonl");
    }

    static void restore(User& user) {
        user.window().offerRecovery();
        user.click("restore");
        user.settle();
    }

    /// One edit, undo, redo or save. It says what the model is about to be, and then that it is.
    static void actAndTell(User& user, std::mt19937& random) {
        Document& document = user.document();
        const auto tell = [](const char* word, const Model& model, int index) {
            std::printf("%s %s %d\n", word, contentOf(model).constData(), index);
            std::fflush(stdout);
        };
        const int index = document.history().index();
        if (const auto choice = random() % 8; choice == 0) {
            document.save(document.path(), {.externalData = random() % 2 == 0});
        } else if (choice == 1) {
            const int target = std::clamp(index + static_cast<int>(random() % 5) - 3, 0, document.history().count());
            tell("next", *document.modelAt(target), target);
            document.history().setIndex(target);
        } else {
            refusalOf([&] {
                const AppliedStep step =
                    applyStep(*document.model(), randomEdit(document.model(), random), Verification::Off, job());
                tell("next", *step.model, index + 1);
                document.commit(step);
            });
        }
        User::waitUntil("the action", [&] { return document.activity().isEmpty() && document.isRecoverable(); });
        tell("done", *document.model(), document.history().index());
    }

private slots:
    void cleanup() { QDir(root()).removeRecursively(); }

    /// The process that the next test kills.
    void victim() {
        const QStringList orders = qEnvironmentVariable("GRAFT_VICTIM").split(u'\n');
        if (orders.size() != 3)
            QSKIP("It runs only as a child of killedAtRandom");
        qputenv("XDG_DATA_HOME", orders[0].toLocal8Bit());
        User user;
        if (recovery::claimRecoveredDocuments(root()).empty())
            user.open(orders[1]);
        else
            restore(user);
        for (std::mt19937 random(orders[2].toUInt());;)
            actAndTell(user, random);
    }

    void killedAtRandom() {
        const Folder folder;
        const QString path = folder.path("m.onnx");
        std::mt19937 random(0);
        int restored = 0;
        for (int round = 0; round < (isSoakTest() ? 200 : 8); ++round) {
            // In between, each victim goes on with what the one before it has left.
            if (round % 4 == 0) {
                QDir(root()).removeRecursively();
                saveModel(layeredModel(2, 512), path, {.externalData = round % 8 == 0});
            }
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("GRAFT_VICTIM",
                               formatMessage("%1\n%2\n%3", qEnvironmentVariable("XDG_DATA_HOME"), path, round));
            environment.insert("TMPDIR", folder.path());
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationFilePath(), {"recovery", "victim"});
            QByteArray told;
            while (!told.contains("\ndone ") && process.waitForReadyRead(60'000))
                told += process.readAll();
            QThread::usleep(random() % 300'000);
            process.kill();
            process.waitForFinished();
            told += process.readAll();
            QVERIFY2(told.contains("\ndone ") && !told.contains("FAIL"), told + process.readAllStandardError());
            const QByteArray lastStates = told.mid(told.lastIndexOf("\ndone "));

            const QByteArray saved = contentOf(loadModel(path));
            const std::vector<recovery::RecoveredDocument> recoveredDocuments =
                recovery::claimRecoveredDocuments(root());
            QVERIFY(recoveredDocuments.size() <= 1);
            QByteArray found = saved;
            if (!recoveredDocuments.empty()) {
                const auto [history, skipped, isOnAnotherVersion] =
                    recovery::restore(recoveredDocuments.front(), job());
                VERIFY_NONE(history.failure);
                const int index = recoveredDocuments.front().log.index - skipped;
                found = contentOf(index == 0 ? *history.base : *history.steps.at(index - 1).model);
                if (skipped == 0)
                    found += ' ' + QByteArray::number(index) + '\n';
                if (isOnAnotherVersion)
                    recoveredDocuments.front().store->remove();
                ++restored;
            }
            QVERIFY2(lastStates.contains(found), found + " is not among" + lastStates);
        }
        qInfo("%d had unsaved edits", restored);
        QVERIFY(restored > 0);
    }

    void theHistoryAndImportedWeightsComeBackWithoutTheirFiles() {
        const Folder folder;
        const QString path = folder.save("m.onnx", linearModel());
        Array weights = linearModel().graph->findInitializer("W")->toArray();
        setNumber(weights, 0, 42);
        QByteArray expected;
        {
            User user;
            user.open(path);
            edit(user,
                 {"set-tensor",
                  {{"name", "W"}, {"file", folder.write("w.npy", QByteArray::fromStdString(encodeNpy(weights)))}}});
            expected = bytesOf(*user.document().model());
            edit(user, renaming("Y", "undone"));
            user.clickTool("undo");
            QFile log(leaveAsAfterACrash());
            QVERIFY(log.open(QIODevice::Append) && log.write("{\"event\": \"st") > 0);
        }
        QVERIFY(QFile::remove(folder.path("w.npy")) && QFile::remove(path));
        User user;
        restore(user);
        VERIFY_NONE(differenceOf(expected, bytesOf(*user.document().model())));
        QVERIFY(user.document().isModified());
        QCOMPARE(user.document().path(), path);
        user.clickTool("redo");
        QVERIFY(user.document().model()->graph->findOutput("undone"));
        user.clickRow("history", "As opened");
        VERIFY_NONE(differenceOf(linearModel(), *user.document().model()));
        QTRY_COMPARE(recovery::parseLog(readWholeFile(root() + "/left/log.jsonl")).index, 0);
    }

    void withoutACopyTheSavedFileIsTheStart() {
        const Folder folder;
        {
            User user;
            user.open(folder.save("m.onnx", linearModel()));
            edit(user, renaming("Y", "a"));
            user.clickTool("save");
            user.settle();
            edit(user, renaming("a", "b"));
            leaveAsAfterACrash(false);
        }
        User user;
        restore(user);
        QVERIFY(user.document().model()->graph->findOutput("b"));
        user.clickTool("undo");
        QVERIFY(user.document().model()->graph->findOutput("a") && !user.document().isModified());
    }

    void aRunningInstanceIsLeftAloneAndClosingLeavesNothing() {
        const Folder folder;
        {
            User user;
            user.open(folder.save("m.onnx", linearModel()));
            edit(user, renaming("Y", "a"));
            QTest::qWait(20);
            QVERIFY(recovery::claimRecoveredDocuments(root()).empty());
            QCOMPARE(QDir(root()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
        }
        QVERIFY(QDir(root()).isEmpty());
    }

    void aLogOfVersionOneOpensAndANewerOneIsKept() {
        const Folder folder;
        const FileStamp file = FileStamp::of(folder.save("m.onnx", linearModel()));
        for (const int version : {1, 2}) {
            QDir().mkpath(root() + "/" + toQString(version));
            writeFileAtomically(
                formatMessage("%1/%2/log.jsonl", root(), version),
                formatMessage(R"({"format_version":%1,"event":"open","files":[{"path":"%2","size":%3,"time":%4}]}
{"event":"step","at":0,"pass":"rename","options":{"from":"Y","to":"a"}}
)",
                              version, file.path, file.size, file.time)
                    .toUtf8());
        }
        User user;
        restore(user);
        QVERIFY(user.document().model()->graph->findOutput("a"));
        VERIFY_CONTAINS(user.window().findChild<QMessageBox*>()->text(), "newer version of Graft");
        QVERIFY(QFileInfo::exists(root() + "/2/log.jsonl"));
    }

    void aNewExportGetsTheEditsAgain() {
        const Folder folder;
        User user;
        user.open(folder.save("m.onnx", chainModel(2)));
        edit(user, renaming("y", "out"));
        user.clickTool("save");
        user.settle();
        QTest::qWait(400);
        QVERIFY(!user.window().findChild<QLabel*>("fileNotice")->isVisible());
        QVERIFY(QFile::remove(folder.path("m.onnx")));
        VERIFY_CONTAINS(user.textOf("fileNotice"), "deleted");
        folder.save("m.onnx", chainModel(7));
        user.click("replay");
        user.settle();
        QCOMPARE(countNodes(*user.document().model(), "Relu"), 7);
        QVERIFY(user.document().model()->graph->findOutput("out") && user.document().isModified());
        QCOMPARE(user.find<QTabWidget>("tabs").count(), 1);

        // An export on which an edit fails must not cost the old version.
        folder.save("m.onnx", linearModel());
        user.click("replay");
        VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(User::dialog()).text(), "Step 1 (rename)");
        QCOMPARE(user.find<QTabWidget>("tabs").count(), 2);
    }

    void aDataFileCutShortIsNoticedAndNotSaved() {
        const Folder folder;
        saveModel(layeredModel(2, 4096), folder.path("m.onnx"), {.externalData = true});
        User user;
        user.open(folder.path("m.onnx"));
        QVERIFY(QFile::resize(folder.path("m.onnx.data"), 100));
        VERIFY_CONTAINS(user.textOf("fileNotice"), "changed");
        user.document().save(folder.path("copy.onnx"));
        VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(User::dialog()).text(), "m.onnx.data");
        QVERIFY(!QFileInfo::exists(folder.path("copy.onnx")));
    }

    void outsideDataIsReadOnceTrusted() {
        const Folder folder;
        const Folder elsewhere;
        saveModel(layeredModel(1, 4096), elsewhere.path("m.onnx"), {.externalData = true});
        QVERIFY(QFile::copy(elsewhere.path("m.onnx"), folder.path("m.onnx")) &&
                QFile::link(elsewhere.path("m.onnx.data"), folder.path("m.onnx.data")));
        User user;
        user.open(folder.path("m.onnx"));
        QVERIFY(!errorsOf(*user.document().model()).isEmpty());
        user.click("trust");
        user.settle();
        VERIFY_NONE(errorsOf(*user.document().model()));
    }
};

const bool recoverySuite = registerSuite<RecoveryTest>("recovery");

} // namespace graft::test

#include "recovery_test.moc"
