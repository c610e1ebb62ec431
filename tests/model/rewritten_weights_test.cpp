#include "model/passes/trainable_marks.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// No rewrite changes what is trainable.
class RewrittenWeightsTest : public QObject {
    Q_OBJECT

    /// A tensor whose name starts with a capital is trainable, and any other is not.
    static Model withCapitalsTrained(const QString& nodes) {
        const Model model = modelOf(
            "g (float[N,2] x) => (float[N,?] y) <float[2,2] W = {1,2,3,4}, float[2,2] V = {1,2,3,4}, float[2,2] w = "
            "{1,2,3,4}, "
            "float[2] B = {1,2}, float[2] G = {3,4}, float[2] b = {1,2}, float[2] g = {3,4}, float[1] Zero = {0}, "
            "float[2] "
            "Ones = {1,1}, float[1] S = {5}, float[2] mean = {1,0}, float[2] var = {4,9}, int64[2] twice = {1,2}> { " +
                nodes + " }",
            18);
        return *applyStep(withExactlyTrainable(model, {"W", "V", "B", "G", "Zero", "Ones", "S"}),
                          stepOf("remove-unused"), Verification::Off, job())
                    .model;
    }

    static QString trainableIn(const Model& model) {
        QStringList names;
        for (const std::string& name : trainableTensors(*model.graph))
            names << toQString(name);
        return names.join(u' ');
    }

private slots:
    void simplify_data() {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("trainable");
        QTest::newRow("lifted constants")
            << "m = Constant<value = float[2] {0.4,0.5}>() k = Constant<value = float[2,2] "
               "{1,0,2,1}>() c = Sub(x, m) p = MatMul(c, k) y = MatMul(p, W)"
            << "Sub MatMul MatMul" << "W";
        QTest::newRow("a bias of 0 and a gain of 1")
            << "a = Add(x, Zero) m = Mul(a, Ones) y = Neg(m)" << "Add Mul Neg" << "Ones Zero";
        QTest::newRow("a gain of 1 after a layer") << "a = Gemm(x, W) y = Mul(a, Ones)" << "Gemm Mul" << "Ones W";
        QTest::newRow("equal weights") << "a = MatMul(x, W) c = MatMul(a, V) y = MatMul(c, w)" << "MatMul MatMul MatMul"
                                       << "V W";
        QTest::newRow("folded") << "t = Transpose(W) u = Transpose(w) a = MatMul(x, t) y = MatMul(a, u)"
                                << "MatMul MatMul" << "t";
        QTest::newRow("shared") << "t = Transpose(W) a = MatMul(x, t) y = MatMul(a, W)" << "Transpose MatMul MatMul"
                                << "W";
        QTest::newRow("repeated") << "t = Tile(W, twice) y = MatMul(x, t)" << "Tile MatMul" << "W";
        QTest::newRow("half frozen") << "t = Concat<axis = 1>(W, w) y = MatMul(x, t)" << "Concat MatMul" << "W";
        QTest::newRow("pruned") << "t = Mul(W, mean) y = MatMul(x, t)" << "Mul MatMul" << "W";
        QTest::newRow("batch norm") << "a = Gemm(x, W) y = BatchNormalization(a, G, B, mean, var)" << "Gemm"
                                    << "W_fused y_bias_fused";
        QTest::newRow("all frozen") << "a = Gemm(x, w) y = BatchNormalization(a, g, b, mean, var)" << "Gemm" << "";
        QTest::newRow("a frozen layer") << "a = Gemm(x, w) y = BatchNormalization(a, G, B, mean, var)"
                                        << "Gemm BatchNormalization" << "B G";
        QTest::newRow("a frozen norm") << "a = Gemm(x, W) y = BatchNormalization(a, g, b, mean, var)"
                                       << "Gemm BatchNormalization" << "W";
        QTest::newRow("a shared layer") << "a = Gemm(x, W) n = BatchNormalization(a, G, B, mean, var) y = Gemm(n, W)"
                                        << "Gemm BatchNormalization Gemm" << "B G W";
        QTest::newRow("one bias for all channels") << "a = Gemm(x, W) y = Add(a, S)" << "Gemm Add" << "S W";
        QTest::newRow("a constant shift")
            << "k = Constant<value = float[2] {1,2}>() a = Gemm(x, W) y = Add(a, k)" << "Gemm" << "W";
        QTest::newRow("a branch's tensor")
            << "c = Constant<value = bool {1}>() y = If(c) <then_branch = t () => (float[N,2] p) "
               "<float[2,2] k = {1,0,2,1}> { p = MatMul(x, k) }, else_branch = e () => (float[N,2] q) { q = Neg(x) }>"
            << "MatMul" << "";
    }
    void simplify() {
        QFETCH(const QString, nodes);
        QFETCH(const QString, left);
        QFETCH(const QString, trainable);
        const Model simple = *verified(withCapitalsTrained(nodes), "simplify").model;
        QCOMPARE(operatorsOf(simple), left);
        QCOMPARE(trainableIn(simple), trainable);
    }

    void askedForByNameWeightsAreTiedButNeverToFrozenOnes() {
        const Model merged = *verified(withCapitalsTrained("a = MatMul(x, w) c = MatMul(a, W) y = MatMul(c, V)"),
                                       "merge-duplicate-weights")
                                  .model;
        QCOMPARE(merged.graph->initializers.size(), 2U);
        QCOMPARE(trainableIn(merged), "W");
    }

    void conversionsKeepTheChoiceWithAndWithoutALoss() {
        const Model plain =
            withCapitalsTrained("a = Gemm(x, W, b) n = LayerNormalization(a, g, B) c = Clip(n, \"\", S) "
                                "m = MatMul(c, W) y = MatMul(m, w)");
        for (const Model& model : {plain, applied(plain, "add-loss")}) {
            for (const auto& [pass, options] :
                 {std::pair("convert-opset", R"({"opset": 11})"), std::pair("expand-ops", "{}"),
                  std::pair("simplify", "{}"), std::pair("convert-precision", R"({"to": "float64"})"),
                  std::pair("convert-precision", R"({"to": "float16", "keep": ["Gemm"]})")}) {
                const Model result = *applyStep(model, stepOf(pass, options), Verification::Off, job()).model;
                QCOMPARE(trainableIn(result), "B S W");
                // No reader has a copy of its own.
                NamedValues inputs{floats("x", {1, 2}, {1, -1})};
                if (model.graph->findInput("label"))
                    inputs.push_back(floats("label", {1, 2}, {0, 0}));
                const Model zeroed = applied(result, "set-tensor", R"({"name": "W", "values": [[0, 0], [0, 0]]})");
                QCOMPARE(computed(zeroed, inputs, "a").numbers(), std::vector<double>({1, 2}));
                QCOMPARE(computed(zeroed, inputs, "y").numbers(), std::vector<double>({0, 0}));
            }
        }
        VERIFY_CONTAINS(refusalOf([&] { applied(plain, "convert-opset", R"({"opset": 10})"); }), "Clip");
    }

    void aQuantizersScaleIsNoWeight() {
        const Model model = applied(withCapitalsTrained("y = Gemm(x, W, B)"), "convert-opset", R"({"opset": 12})");
        QCOMPARE(trainableIn(
                     *applyStep(model, stepOf("quantize-weights", R"({"min_elements": 1})"), Verification::Off, job())
                          .model),
                 "B");
    }
};

const bool rewrittenWeightsSuite = registerSuite<RewrittenWeightsTest>("rewritten_weights");

} // namespace graft::test

#include "rewritten_weights_test.moc"
