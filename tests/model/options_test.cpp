#include "model/passes/options.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

#include <stdexcept>

namespace graft::test {

/// How a pass reads its options.
class OptionsTest : public QObject {
    Q_OBJECT

    static Options sampleOptions() {
        using Kind = OptionSpec::Kind;
        return {{{"count", Kind::Integer, 3},
                 {"rate", Kind::Number},
                 {"inputs", Kind::Names},
                 {"output", Kind::NameOrIndex},
                 {"file", Kind::File}},
                {{"rate", 0.5}, {"inputs", QJsonArray{"a", "b"}}, {"output", 2}}};
    }

    /// Whether `read` is refused as a mistake in the program, with a message that names the option.
    static bool isMistakeAbout(const QString& option, const std::function<void()>& read) {
        try {
            read();
        } catch (const std::logic_error& mistake) {
            return QString::fromUtf8(mistake.what()).contains(QStringLiteral("'%1'").arg(option));
        }
        return false;
    }

private slots:
    void declaredOptionsGiveTheirValueOrDefault() {
        const Options options = sampleOptions();
        QVERIFY(options.declares("count") && !options.isGiven("count"));
        QCOMPARE(options.integer("count"), int64_t{3});
        QCOMPARE(options.number("rate"), 0.5);
        QCOMPARE(options.names("inputs"), (std::vector<std::string>{"a", "b"}));
        QCOMPARE(options.integer("output"), int64_t{2});
        QVERIFY(options.text("file").empty());
    }

    void aMistypedNameThrows() {
        const Options options = sampleOptions();
        QVERIFY(!options.declares("cuont"));
        QVERIFY(isMistakeAbout("cuont", [&] { options.integer("cuont"); }));
        QVERIFY(isMistakeAbout("cuont", [&] { options.isGiven("cuont"); }));
        QVERIFY(isMistakeAbout("cuont", [&] { options.value("cuont"); }));
        QVERIFY(isMistakeAbout("flie", [&] { options.attachment("flie"); }));
    }

    void theWrongKindThrows() {
        const Options options = sampleOptions();
        QVERIFY(isMistakeAbout("rate", [&] { options.integer("rate"); }));
        QVERIFY(isMistakeAbout("count", [&] { options.flag("count"); }));
        QVERIFY(isMistakeAbout("count", [&] { options.text("count"); }));
        QVERIFY(isMistakeAbout("output", [&] { options.names("output"); }));
        QVERIFY(isMistakeAbout("inputs", [&] { options.number("inputs"); }));
        QVERIFY(isMistakeAbout("inputs", [&] { options.integers("inputs"); }));
        QVERIFY(isMistakeAbout("rate", [&] { options.attachment("rate"); }));
    }
};

const bool optionsSuite = registerSuite<OptionsTest>("options");

} // namespace graft::test

#include "options_test.moc"
