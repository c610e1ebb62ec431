#include "model/io/atomic_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/fuzz_targets.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace graft::test {

/// Keeps the fuzzers' seeds valid, and what they have found mended.
class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void seedsGetPastTheParsers() {
        for (const FuzzTarget& target : fuzzTargets()) {
            for (const QByteArray& seed : target.seeds().mid(0, 16)) {
                const QString refusal = refusalOf([&] { target.consume(seed); });
                // A pass may well refuse a sound model.
                QVERIFY2(refusal.isEmpty() || target.name == std::string_view("passes"),
                         qPrintable(toQString(target.name) + ": " + refusal));
            }
        }
    }

    void findingsAreTakenOrRefused() {
        int count = 0;
        for (const FuzzTarget& target : fuzzTargets()) {
            for (const QFileInfo& file :
                 QDir(GRAFT_SOURCE_DIR "/tests/fuzz/findings").entryInfoList({toQString(target.name) + "-*"})) {
                qInfo("%s", qPrintable(file.fileName()));
                QVERIFY_THROWS_NO_EXCEPTION(refusalOf([&] { target.consume(readWholeFile(file.filePath())); }));
                ++count;
            }
        }
        QVERIFY(count > 0);
        QCOMPARE(count, QDir(GRAFT_SOURCE_DIR "/tests/fuzz/findings").entryList(QDir::Files).size());
    }
};

const bool fuzzSuite = registerSuite<FuzzTest>("fuzz");

} // namespace graft::test

#include "fuzz_test.moc"
