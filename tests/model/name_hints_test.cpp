#include "model/base/text.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// What a message offers for a name that does not exist.
class NameHintsTest : public QObject {
    Q_OBJECT

    static QString hintFor(const QString& typed) {
        return nameHint(typed, {"W", "Relu", "simplify", "/encoder/layer.0/attention/query"}, "See the list.");
    }

private slots:
    void aNearMissIsOffered() {
        QCOMPARE(hintFor("w"), "Did you mean 'W'?");
        QCOMPARE(hintFor("Rleu"), "Did you mean 'Relu'?");
        QCOMPARE(hintFor("simplfiyy"), "Did you mean 'simplify'?");
        QCOMPARE(hintFor("encoder/layer0/attention/query"), "Did you mean '/encoder/layer.0/attention/query'?");
    }

    void anotherNameIsNoNearMiss() {
        for (const char* typed : {"", "B", "Tanh", "quantize", "/encoder/layer.0/attention/output"})
            QCOMPARE(hintFor(typed), "See the list.");
    }

    void otherwiseTheValidNamesAreListed() {
        QCOMPARE(nameHint(QString("z"), {"x", "", "y"}), "Valid names: 'x', 'y'.");
        QCOMPARE(nameHint(QString("z"), {}), "There are none to choose from.");
    }
};

const bool nameHintsSuite = registerSuite<NameHintsTest>("name_hints");

} // namespace graft::test

#include "name_hints_test.moc"
