#include "model/base/platform/memory_state.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/io/save.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <csignal>
#include <random>
#include <sstream>
#include <thread>

namespace graft::test {

/// Saves that fail or are killed, and helpers that misbehave.
class FaultsTest : public QObject {
    Q_OBJECT

    /// Its three weights, of 1 MB each, hold `number` everywhere, and its doc string says so.
    static Model marked(int number) {
        constexpr int64_t width = 1 << 16;
        Model model = layeredModel(3, width, [&](int) {
            return Blob(Array::ofFloats({4 * width}, std::vector<float>(4 * width, number)).bytes);
        });
        model.docString = std::to_string(number);
        return model;
    }

    /// Throws if the graph and the weights are not of one version.
    static int markOf(const QString& path) {
        const Model model = loadModel(path);
        const int number = std::stoi(model.docString);
        if (contentOf(model) != contentOf(marked(number)))
            throw std::runtime_error("The model is a mixture");
        return number;
    }

    static bool isRunning(int64_t process) {
        QFile status(formatMessage("/proc/%1/stat", process));
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
    }

private slots:
    void aKilledSaveLeavesOneWholeVersion() {
        const Folder folder;
        folder.write("r.json", R"({"steps": []})");
        const QString target = folder.path("m.onnx");
        saveModel(marked(0), target, {.externalData = true});
        std::mt19937 random(1);
        int killed = 0;
        qint64 microseconds = 0;
        for (int round = 1; round <= (isSoakTest() ? 201 : 13); ++round) {
            const int before = markOf(target);
            folder.save("new.onnx", marked(round));
            QProcess process;
            process.setWorkingDirectory(folder.path());
            QElapsedTimer timer;
            timer.start();
            process.start(graftProgram(),
                          QStringList{"apply", "new.onnx", "r.json", "-o", "m.onnx", "--external-data"} +
                              (round % 2 == 1 ? QStringList("--compact") : QStringList()));
            // The first save is timed, and the others are killed within that time.
            if (round > 1) {
                QThread::usleep(random() % microseconds);
                process.kill();
            }
            QVERIFY(process.waitForFinished());
            microseconds = round > 1 ? microseconds : timer.nsecsElapsed() / 1000;
            const bool wasKilled = process.exitStatus() == QProcess::CrashExit;
            killed += wasKilled ? 1 : 0;
            const int after = markOf(target);
            QVERIFY(after == round || (wasKilled && after == before));
        }
        qInfo("%d saves were killed", killed);
        QVERIFY(killed > 0);
    }

    void aLimitOnFileSizeChangesNothing() {
        const Folder folder;
        folder.write("r.json", R"({"steps": []})");
        folder.save("new.onnx", marked(2));
        saveModel(marked(1), folder.path("m.onnx"), {.externalData = true});
        const QStringList before = folder.entries();
        for (const QStringList& options : {QStringList(), QStringList("--external-data")}) {
            const Outcome outcome = runGraft(QStringList{"apply", "new.onnx", "r.json", "-o", "m.onnx"} + options,
                                             folder, {.fileBytes = 2 << 20});
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "too large");
            QCOMPARE(markOf(folder.path("m.onnx")), 1);
            QCOMPARE(folder.entries(), before);
        }
    }

    void permissionsAndLinksAreKept_data() {
        QTest::addColumn<bool>("isDataLinked");
        QTest::newRow("the model is linked") << false;
        QTest::newRow("its data too") << true;
    }

    void permissionsAndLinksAreKept() {
        QFETCH(const bool, isDataLinked);
        const Folder store;
        const Folder work;
        const QString real = store.path("m.onnx");
        const QString link = work.path("m.onnx");
        saveModel(marked(1), real, {.externalData = true});
        const QFile::Permissions own = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(real, own) && QFile::link(real, link));
        QVERIFY(!isDataLinked || QFile::link(real + ".data", link + ".data"));
        saveModel(marked(2), link, {.externalData = true});
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(markOf(link), 2);
        QCOMPARE(markOf(real), 2);
        QCOMPARE(QFile::permissions(real), own);
        QCOMPARE(store.entries(), QStringList({"m.onnx", "m.onnx.data"}));
        QCOMPARE(QFileInfo(link + ".data").isSymLink(), isDataLinked);

        // A new data file is as private as its model.
        const QString embedded = store.save("e.onnx", marked(1));
        QVERIFY(QFile::setPermissions(embedded, own));
        saveModel(marked(2), embedded, {.externalData = true});
        QCOMPARE(QFile::permissions(embedded + ".data"), own);
    }

    void aFrozenHelperCostsOneJob() {
        Helpers helpers;
        const Task task;
        inferTypes(linearModel(), {helpers, task});
        helpers.runtime.setPatience(std::chrono::milliseconds(200));
        ::kill(static_cast<pid_t>(helpers.runtime.processId()), SIGSTOP);
        VERIFY_CONTAINS(refusalOf([&] { inferTypes(linearModel(), {helpers, task}); }), "stopped responding");
        helpers.runtime.setPatience(std::chrono::seconds(20));
        VERIFY_NONE(refusalOf([&] { inferTypes(linearModel(), {helpers, task}); }));
    }

    void aBusyHelperIsNotTakenForFrozen() {
        Helpers helpers;
        Task task;
        inferTypes(linearModel(), {helpers, task});
        helpers.runtime.setPatience(std::chrono::milliseconds(2500));
        const std::jthread canceller([&] {
            QThread::sleep(4);
            task.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runModel(endlessModel(), {floats("x", {1}, {1})}, {"y"}, {helpers, task}));
    }

    void aHelperOutOfMemoryIsReported() {
        if (GRAFT_IS_SANITIZED != 0)
            QSKIP("ASan ends a process that asks for too much");
        const Folder folder;
        folder.save(
            "m.onnx",
            modelOf(
                "g () => (float[100000,100000000] y) <int64[2] s = {100000, 100000000}> { y = ConstantOfShape(s) }"));
        const Outcome outcome = runGraft({"run", "m.onnx"}, folder, {.memoryBytes = 2ULL << 30});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "memory");
    }

    void aHelperGivesUpBeforeTheMachineFreezes() {
        const auto givesUp = [](const std::string& spare, const std::string& own) {
            std::istringstream machine("MemTotal:  16000000 kB\nMemFree:  90000 kB\n" + spare);
            std::istringstream process("Name:\tgraft\nVmRSS:\t15000000 kB\n" + own);
            return platform::MemoryState::read(machine, process).callsForGivingUp();
        };
        const std::string large = "RssAnon:\t12000000 kB\n";
        QVERIFY(givesUp("MemAvailable:  900000 kB\nSwapFree:  0 kB\n", large));
        QVERIFY(!givesUp("MemAvailable:  1100000 kB\nSwapFree:  0 kB\n", large));
        QVERIFY(!givesUp("MemAvailable:  900000 kB\nSwapFree:  8000000 kB\n", large));
        QVERIFY(!givesUp("MemAvailable:  900000 kB\n", "RssAnon:\t50000 kB\nRssFile:\t14950000 kB\n"));
        QVERIFY(!givesUp("", large));
        QVERIFY(platform::MemoryState::now().own > 0);
    }

    void noHelperOutlivesTheProgram() {
        const Folder folder;
        for (const bool isFrozen : {false, true}) {
            QProcess process;
            process.start(graftProgram(), {"run", folder.save("m.onnx", endlessModel())});
            QTRY_VERIFY(!helperIds(process.processId()).empty());
            const int64_t helper = helperIds(process.processId()).front();
            QTest::qWait(1500);
            if (isFrozen)
                ::kill(static_cast<pid_t>(helper), SIGSTOP);
            QVERIFY(isRunning(helper));
            process.kill();
            process.waitForFinished();
            QTRY_VERIFY(!isRunning(helper));
        }
    }
};

const bool faultsSuite = registerSuite<FaultsTest>("faults");

} // namespace graft::test

#include "faults_test.moc"
