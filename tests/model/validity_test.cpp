#include "model/runtime/analysis.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// What is valid, what only ONNX Runtime accepts, and what is broken.
class ValidityTest : public QObject {
    Q_OBJECT

    static Problems problemsOf(const QString& graph, int opset = 17, int irVersion = 8) {
        return analyze(modelOf(graph, opset, irVersion, R"(, "com.microsoft" : 1)"), job()).problems;
    }

private slots:
    void theRuntimesOperatorsAreWarningsInOneGroup() {
        const Problems problems = problemsOf(R"(g (float[N,4] x, float[4] w) => (float[N,4] y) {
            [first] a = SimplifiedLayerNormalization(x, w) b = com.microsoft.Gelu(a)
            y = SimplifiedLayerNormalization(b, w) })");
        QVERIFY(validityOf(problems) == Validity::Nonstandard);
        const std::vector<ProblemGroup> groups = groupEqualProblems(problems);
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].placeText(), "node 'first' and 1 more");
        QCOMPARE(groups[0].first().fixPass, "lower-contrib-ops");
    }

    void aFunctionIsNotTheRuntimesOperator() {
        QVERIFY(problemsOf(R"(g (float[2] x) => (float[2] y) { y = com.microsoft.Gelu(x) }
            <domain: "com.microsoft", opset_import: ["" : 17]> Gelu (p) => (q) { q = Neg(p) })")
                    .empty());
    }

    void constantsMayShareAName() {
        QVERIFY(problemsOf(R"(g (float[2] x) => (float[2] y) { [c] a = Constant<value_float = 1.0>()
            [c] b = Constant<value_float = 2.0>() y = Sum(x, a, b) })")
                    .empty());
    }

    void whatOnlyTheRuntimeAcceptsHasAFix_data() {
        QTest::addColumn<QString>("graph");
        QTest::newRow("a stale inner shape") << "g (float[2] x) => (float[2] y) <float[3] t> { t = Neg(x) y = Neg(t) }";
        QTest::newRow("dimensions of -1") << "g (float[-1] x) => (float[-1] y) { y = Concat<axis = 0>(x, x) }";
    }

    void whatOnlyTheRuntimeAcceptsHasAFix() {
        QFETCH(const QString, graph);
        const Model model = modelOf(graph);
        const Problems problems = analyze(model, job()).problems;
        QVERIFY(validityOf(problems) == Validity::Nonstandard);
        QVERIFY(!problems.front().node.empty());
        QCOMPARE(computed(model, {floats("x", {2}, {1, 2})}, "y").numberAt(1), 2);
        const Model fixed = applied(model, problems.front().fixPass);
        QVERIFY(analyze(fixed, job()).problems.empty());
        VERIFY_NONE(fullCheckOf(fixed));
    }

    void whatIsNewerThanTheLibraryIsNoError() {
        QVERIFY(problemsOf("g (float[2] x) => (float[2] y) { y = Neg(x) }", 99, 99).empty());
        const Problems problems = problemsOf("g (float[2] x) => (float[2] y) { y = Future(x) }", 99);
        QVERIFY(validityOf(problems) == Validity::Valid);
        VERIFY_CONTAINS(problems.at(0).message, "newer");
        QVERIFY(validityOf(problemsOf("g (float[2,3] x) => (float[2,3] y) { y = MatMul(x, x) }", 99)) ==
                Validity::Broken);
    }

    void brokenStaysBroken_data() {
        QTest::addColumn<QString>("rest");
        QTest::newRow("an unknown operator") << "{ y = Future(x) }";
        QTest::newRow("a missing input") << "{ y = SimplifiedLayerNormalization(x) }";
        QTest::newRow("a missing attribute") << "{ y = com.microsoft.MultiHeadAttention(x, x, x) }";
        QTest::newRow("a wrong type") << "<int64[4] b = {1,2,3,4}> { y = com.microsoft.BiasGelu(x, b) }";
        QTest::newRow("a wrong size") << "<float[2] w = {1,2}> { y = SimplifiedLayerNormalization(x, w) }";
        QTest::newRow("uneven heads") << "{ y = com.microsoft.MultiHeadAttention<num_heads = 3>(x, x, x) }";
        QTest::newRow("a wrong output shape") << "{ t = com.microsoft.Gelu(x) y = Concat<axis = 0>(t, t) }";
        QTest::newRow("a wrong inner type") << "<int64[1,2,4] t> { t = Neg(x) y = Neg(t) }";
    }

    void brokenStaysBroken() {
        QFETCH(const QString, rest);
        QVERIFY(validityOf(problemsOf("g (float[1,2,4] x) => (float[1,2,4] y) " + rest)) == Validity::Broken);
    }
};

const bool validitySuite = registerSuite<ValidityTest>("validity");

} // namespace graft::test

#include "validity_test.moc"
