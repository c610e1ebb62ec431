#include "model/base/log_file.h"
#include "model/base/logging.h"
#include "model/io/atomic_file.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <csignal>
#include <thread>

namespace graft::test {

/// The log file, and what the real program writes to it.
class LoggingTest : public QObject {
    Q_OBJECT

    /// Not by readWholeFile(), which refuses a file that grows meanwhile.
    static QString logText() {
        QFile file(logFilePath());
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    Outcome graft(const QString& line) const { return runGraft(line.split(u' '), folder_); }

    Folder folder_;

private slots:
    void initTestCase() {
        folder_.save("m.onnx", linearModel());
        folder_.write("r.json", R"({"format_version": 1, "steps": [{"pass": "add-loss"}]})");
    }

    void init() { QFile::remove(logFilePath()); }

    void stepsSavesAndHelpersAreLogged() {
        const Outcome outcome = graft("apply m.onnx r.json -o out.onnx");
        QCOMPARE(outcome.status, 0);
        QVERIFY(!outcome.err.contains(u"graft.passes"));
        const QString log = logText();
        VERIFY_CONTAINS(log, "info graft.passes: Computed add-loss");
        VERIFY_CONTAINS(log, "info graft.helpers: Started onnx-graft-runtime");
        VERIFY_CONTAINS(log, "info graft.helpers: Killing onnx-graft-runtime");
        QVERIFY(log.contains(QRegularExpression(R"(graft\.files: Saved .*out\.onnx)")));
        QVERIFY(log.contains(QRegularExpression(R"(^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3} \[\d+\] )")));
        QVERIFY(!QFile::permissions(logFilePath()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void verbosePrintsTheLogAndKeepsTheResult() {
        const Outcome quiet = graft("info m.onnx --json");
        QCOMPARE(quiet.err, "");
        init();
        const Outcome verbose = graft("info m.onnx --json --verbose");
        QCOMPARE(verbose.out, quiet.out);
        VERIFY_CONTAINS(verbose.err, "graft.app");
        QCOMPARE(verbose.err, logText());
    }

    void aFailureIsLoggedAndANameCannotForgeAnEntry() {
        QCOMPARE(graft("info absent\nforged\x1b.onnx").status, 2);
        VERIFY_CONTAINS(logText(), "warning graft.app: The command failed");
        VERIFY_CONTAINS(logText(), "absent\n    forged\uFFFD.onnx");
    }

    void aScreenshotWritesNoLog() {
        const Outcome outcome = graft("m.onnx --screenshot w.png --verbose");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "info graft.app");
        QVERIFY(!QFileInfo::exists(logFilePath()));
    }

    void aHelpersErrorOutputIsLogged() {
        folder_.save("unknown.onnx", modelOf("g (float[2] x) => (float[2] y) { y = Unheard(x) }"));
        QCOMPARE(graft("run unknown.onnx").status, 1);
        VERIFY_CONTAINS(logText(), "onnx-graft-runtime printed: graft.run: ONNX Runtime cannot load the model");
    }

    void aHelpersDeathIsLogged() {
        QProcess process;
        process.start(graftProgram(), {"run", folder_.save("endless.onnx", endlessModel())});
        QTRY_VERIFY(!helperIds(process.processId()).empty());
        ::kill(helperIds(process.processId()).front(), SIGKILL);
        QTRY_VERIFY(logText().contains(u"onnx-graft-runtime crashed or was killed"));
        process.kill();
        process.waitForFinished();
    }

    void writersAtTheSameTimeLoseAndMixNothing() {
        const QString path = folder_.path("new/shared.log");
        constexpr int entrySize = 1000;
        // Together they fill the file one and a half times.
        constexpr int entriesEach = maxLogFileBytes / entrySize / 2;
        const auto entryOf = [](char letter) { return QByteArray(entrySize - 1, letter) + '\n'; };
        const QByteArray letters = "abc";
        {
            std::vector<std::jthread> writers;
            for (const char letter : letters) {
                writers.emplace_back([&, letter] {
                    for (int i = 0; i < entriesEach; ++i)
                        appendToLogFile(path, entryOf(letter));
                });
            }
        }
        const QByteArray all = readWholeFile(path + ".old") + readWholeFile(path);
        for (const char letter : letters)
            QCOMPARE(all.count(entryOf(letter)), entriesEach);
    }

    void theLogIsBounded() {
        const QString path = folder_.path("bounded.log");
        for (const char letter : {'a', 'b', 'c'})
            appendToLogFile(path, QByteArray(maxLogFileBytes, letter));
        QVERIFY(readWholeFile(path + ".old") == QByteArray(maxLogFileBytes, 'b'));
        QVERIFY(readWholeFile(path) == QByteArray(maxLogFileBytes, 'c'));
    }
};

const bool loggingSuite = registerSuite<LoggingTest>("logging");

} // namespace graft::test

#include "logging_test.moc"
