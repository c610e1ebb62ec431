#include "model/base/pass_names.h"
#include "model/passes/registry.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace graft::test {

class PassNamesTest : public QObject {
    Q_OBJECT

private slots:
    /// It reads the header, so that no constant can be left out.
    void everyConstantNamesARegisteredPass() {
        QFile header(GRAFT_SOURCE_DIR "/model/base/pass_names.h");
        QVERIFY(header.open(QIODevice::ReadOnly));
        const QString source = QString::fromUtf8(header.readAll());
        QStringList names;
        for (const QRegularExpressionMatch& literal : QRegularExpression("\"([^\"]+)\"").globalMatch(source))
            names << literal.captured(1);
        QCOMPARE(names.size(), source.count("constexpr"));
        QVERIFY(names.contains(pass_names::simplify));
        for (const QString& name : names)
            QVERIFY2(std::ranges::count(allPasses(), name, &Pass::name) == 1, qPrintable(name));
    }
};

const bool passNamesSuite = registerSuite<PassNamesTest>("pass_names");

} // namespace graft::test

#include "pass_names_test.moc"
