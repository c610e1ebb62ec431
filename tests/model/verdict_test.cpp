#include "model/recovery/replay.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace graft::test {

/// The results are written by hand, so that no test depends on a pass being wrong.
class VerdictTest : public QObject {
    Q_OBJECT

    using Kind = Verdict::Kind;

    static Verdict verdictOn(const QString& head, const QString& before, const QString& after,
                             const VerifyOptions& options = {}, int opset = 18) {
        const Model original = modelOf(head + " { " + before + " }", opset, 10);
        return compareByRunning(original, inferTypes(original, job()), modelOf(head + " { " + after + " }", opset, 10),
                                job(), options);
    }

    static VerifyOptions lossy(double tolerance) { return {.tolerance = tolerance, .isLossy = true}; }

    static void addPairColumns() {
        for (const char* column : {"head", "before", "after", "words"})
            QTest::addColumn<QString>(column);
    }

    static void pair(const char* name, const QString& head, const QString& before, const QString& after,
                     const QString& words = {}) {
        QTest::newRow(name) << head << before << after << words;
    }

    static void expectOfPair(Kind kind) {
        QFETCH(QString, head);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, words);
        const Verdict verdict = verdictOn(head, before, after);
        QVERIFY2(verdict.kind == kind, qPrintable(verdict.text));
        VERIFY_CONTAINS(verdict.text, words);
    }

    const QString vector_ = "g (float[N] x) => (float[?] y) <float one = {1}, float zero = {0}, float half = {0.5}>";
    const QString rows_ = "g (float[N,8] x) => (float[N,8] y) <float[8] s = {1,1,1,1,1,1,1,1}, int64[1] last = {1}, "
                          "float eps = {1e-5}, float wide = {1e-4}>";
    const QString layerNorm_ = "y = LayerNormalization(x, s)";
    const QString speltLayerNorm_ = "m = ReduceMean(x, last) d = Sub(x, m) q = Mul(d, d) v = ReduceMean(q, last) "
                                    "e = Add(v, %1) r = Sqrt(e) y = Div(d, r)";
    const QString sigmoid_ = "n = Neg(%1) e = Exp(n) d = Add(e, one) %2 = Div(one, d)";

private slots:
    void wrongFormulasAreFound_data() {
        addPairColumns();
        pair("overflow", vector_, "y = Softplus(x)", "e = Exp(x) d = Add(e, one) y = Log(d)", "large inputs");
        pair("variance from squares", rows_, layerNorm_,
             "m = ReduceMean(x, last) q = Mul(x, x) a = ReduceMean(q, last) b = Mul(m, m) v = Sub(a, b) "
             "e = Add(v, eps) r = Sqrt(e) d = Sub(x, m) y = Div(d, r)",
             "far from 0");
        pair("another epsilon", rows_, layerNorm_, speltLayerNorm_.arg("wide"));
        pair("at zero", vector_, "c = Greater(x, zero) y = Cast<to=1>(c)",
             "k = GreaterOrEqual(x, zero) y = Cast<to=1>(k)", "whole numbers");
        pair("tiny values", "g (float[N] x) => (float[N] y) <float a = {1e-9}, float b = {2e-9}>", "y = Mul(x, a)",
             "y = Mul(x, b)");
        pair("magnified error", "g (float[N] x) => (float[N] y) <float a = {1.001}, float b = {1.00108}>",
             "t = Mul(x, a) y = Sub(t, x)", "t = Mul(x, b) y = Sub(t, x)");
        const QString masked = "g (float[T,T] x, bool[T,T] mask) => (float[T,T] y) <float zero = {0}, "
                               "float one = {1}, float low = {-1e30}>";
        const QString attention = "m = Where(mask, x, low) p = Softmax(m) y = Where(mask, p, zero)";
        pair("masked row", masked, attention,
             "i = Log(zero) k = Where(mask, x, i) o = Softmax(k) f = Cast<to=1>(mask) y = Mul(o, f)", "whole row");
        pair("masked keys let in", masked, "t = Tanh(x) m = Where(mask, t, low) y = Softmax(m)",
             "k = Where(mask, x, low) u = Tanh(k) y = Softmax(u)");
        pair("scores beside coordinates", "g (float[N,4] x) => (float[N,8] y) <float k = {1e5}, float half = {0.5}>",
             "b = Mul(x, k) s = Sigmoid(x) y = Concat<axis=1>(b, s)",
             "c = Mul(x, k) t = Sigmoid(x) h = Mul(t, half) y = Concat<axis=1>(c, h)");
    }
    void wrongFormulasAreFound() { expectOfPair(Kind::Different); }

    void wrongSizesAndIntegersAreFound_data() {
        addPairColumns();
        pair("negative length", "g (float[T] x) => (int64[1] y) <int64 three = {3}, int64 one = {1}>",
             "s = Shape(x) t = Squeeze(s) r = Range(three, t, one) y = Shape(r)", "s = Shape(x) y = Sub(s, three)",
             "float32[1]");
        const QString turned = "n = Shape<end=1>(x) t = Concat<axis=0>(four, n) y = Reshape<allowzero=%1>(x, t)";
        pair("empty", "g (float[?,4] x) => (float[4,?] y) <int64[1] four = {4}>", turned.arg(1), turned.arg(0),
             "float32[0, 4]");
        pair("sign of a remainder", "g (int64[6] x) => (int64[6] y) <int64 k = {3}>", "y = Mod<fmod=1>(x, k)",
             "y = Mod(x, k)", "negative");
        pair("integers through floats", "g (int64[6] x) => (int64[6] y)", "f = Cast<to=1>(x) y = Cast<to=7>(f)",
             "y = Identity(x)", "very large");
        pair("turns of a loop",
             "g (int64 n, float[1] x) => (int64[1] y) <bool c = {1}, int64[1] top = {2}, int64[1] one = {1}>",
             "l = Loop(n, c, x) <body = b (int64 i, bool p, float[?] a) => (bool q, float[?] z) "
             "{ q = Identity(p) z = Concat<axis=0>(a, x) }> y = Shape(l)",
             "k = Add(n, one) y = Min(k, top)");
        pair("inputs that must fit each other",
             "g (float[1,3,4,4] x, float[N] w, int64[K] s) => (int64[1] y) <int64[1] three = {3}>",
             "k = Reshape(w, s) c = Conv<kernel_shape=[1,1]>(x, k) y = Shape<start=1, end=2>(c)",
             "y = Identity(three)");
    }
    void wrongSizesAndIntegersAreFound() { expectOfPair(Kind::Different); }

    void whatTheOutputsHideIsFound_data() {
        addPairColumns();
        const QString gated = "g (float[N] x) => (int64[1,?] y) <float top = {5}>";
        pair("empty output", gated, "s = Tanh(x) g = Greater(s, top) y = NonZero(g)",
             "s = Sin(x) g = Greater(s, top) y = NonZero(g)", "inner value 's'");
        const QString branches =
            "t = Tanh(x) m = ReduceMax<keepdims=0>(t) c = Greater(m, top) y = If(c) <then_branch = "
            "a () => (float[N] p) { p = %1(x) }, else_branch = b () => (float[N] q) { q = Neg(x) }>";
        pair("branch not taken", "g (float[N] x) => (float[N] y) <float top = {5}>", branches.arg("Relu"),
             branches.arg("Abs"));
        const QString dropout = "g (float[4] x) => (float[4] y) <float p = {0.5}, bool no = {0}, bool yes = {1}>";
        pair("idle dropout", dropout, "d = Dropout(x, p, no) y = Relu(d)", "d = Dropout(x, p, no) y = Abs(d)");
        pair("dropout removed", dropout, "d = Dropout(x, p, yes) y = Relu(d)", "y = Relu(x)");
        pair("behind random numbers", vector_, "r = RandomNormalLike(x) y = Add(x, r)",
             "r = RandomNormalLike(x) y = Sub(x, r)");
        pair("two draws merged", vector_, "a = RandomNormalLike(x) b = RandomNormalLike(x) y = Sub(a, b)",
             "a = RandomNormalLike(x) y = Sub(a, a)");
        pair("beside other random numbers", vector_, "b = Bernoulli(half) t = Relu(x) y = Add(t, b)",
             "u = RandomUniformLike(half) b = Round(u) t = Abs(x) y = Add(t, b)");
    }
    void whatTheOutputsHideIsFound() { expectOfPair(Kind::Different); }

    void soundRewritesPass_data() {
        addPairColumns();
        pair("stable softplus", vector_, "y = Softplus(x)",
             "a = Abs(x) n = Neg(a) e = Exp(n) d = Add(e, one) l = Log(d) r = Relu(x) y = Add(r, l)");
        pair("layer norm spelt out", rows_, layerNorm_, speltLayerNorm_.arg("eps"));
        pair("layer norm fused", rows_, speltLayerNorm_.arg("eps"), layerNorm_);
        const QString quiet =
            "g (float[64,64] x) => (float[64,64] y) <float one = {1}, float k = {0.3}, float b = {-12}>";
        pair("quiet sigmoid", quiet, "m = Mul(x, k) z = Add(m, b) y = Sigmoid(z)",
             "m = Mul(x, k) z = Add(m, b) " + sigmoid_.arg("z", "y"));
        const QString chaos = " w = Mul(s, k) y = Sin(w)";
        pair("magnified rounding", "g (float[64] x) => (float[64] y) <float one = {1}, float k = {1e7}>",
             "s = Sigmoid(x)" + chaos, sigmoid_.arg("x", "s") + chaos, "rounding noise");
        pair("threshold after rounding", "g (float[4096] x) => (float[4096] y) <float one = {1}, float k = {1e5}>",
             "s = Sigmoid(x) w = Mul(s, k) y = Floor(w)", sigmoid_.arg("x", "t") + " v = Mul(t, k) y = Floor(v)");
        pair("behind random numbers", vector_, "r = RandomNormalLike(x) y = Sub(x, r)",
             "r = RandomNormalLike(x) n = Neg(r) y = Add(x, n)", "identical");
        pair("empty output", "g (float[N] x) => (int64[1,?] y) <float top = {5}, float one = {1}>",
             "s = Sigmoid(x) g = Greater(s, top) y = NonZero(g)",
             sigmoid_.arg("x", "s") + " g = Greater(s, top) y = NonZero(g)", "inner values");
    }
    void soundRewritesPass() { expectOfPair(Kind::Same); }

    void withoutEvidenceNothingIsSaid_data() {
        addPairColumns();
        const QString none = "t = Tanh(x) g = Greater(t, one) k = Compress(x, g) y = %1(k)";
        pair("changed behind an empty value", vector_, none.arg("Relu"), none.arg("Abs"), "empty");
        const QString nan = "a = Abs(x) b = Add(a, one) n = Neg(b) r = Sqrt(n) y = %1(r)";
        pair("only NaN", vector_, nan.arg("Sin"), nan.arg("Cos"), "NaN");
        pair("other random numbers", vector_, "b = Bernoulli(half) y = Add(x, b)",
             "u = RandomUniformLike(half) b = Round(u) y = Add(x, b)", "random");
    }
    void withoutEvidenceNothingIsSaid() { expectOfPair(Kind::NotChecked); }

    void anApproximationHasItsError() {
        const QString head = "g (float[N] x) => (float[N] y) <float k = {1.07}>";
        const Verdict near = verdictOn(head, "y = Identity(x)", "y = Mul(x, k)", {.tolerance = 0.1});
        QCOMPARE(near.kind, Kind::Approximate);
        QVERIFY(std::abs(near.largestError - 0.07) < 1e-5);
        QCOMPARE(verdictOn(head, "y = Identity(x)", "y = Mul(x, k)", {.tolerance = 0.05}).kind, Kind::Different);
        QCOMPARE(verdictOn(head, "y = Identity(x)", "n = Neg(x) y = Neg(n)", {.tolerance = 0.1}).kind, Kind::Same);
        QCOMPARE(
            verdictOn(vector_, "y = Softplus(x)", "e = Exp(x) d = Add(e, one) y = Log(d)", {.tolerance = 0.1}).kind,
            Kind::Different);
    }

    void anApproximationIsJudgedPartByPartAndInside() {
        const QString mixed = "g (float[N,4] x) => (float[N,8] y) <float k = {640}, float zero = {0}>";
        QCOMPARE(verdictOn(mixed, "b = Mul(x, k) s = Sigmoid(x) y = Concat<axis=1>(b, s)",
                           "b = Mul(x, k) s = Mul(x, zero) y = Concat<axis=1>(b, s)", lossy(0.02))
                     .kind,
                 Kind::Different);
        const QString gated = "g (float[N] x) => (int64[1,?] y) <float top = {50}, float k = {1.07}>";
        const QString tail = " g = Greater(s, top) y = NonZero(g)";
        const Verdict inside = verdictOn(gated, "s = Identity(x)" + tail, "s = Mul(x, k)" + tail, lossy(0.1));
        QCOMPARE(inside.kind, Kind::Approximate);
        QVERIFY(std::abs(inside.largestError - 0.07) < 1e-5);
        QCOMPARE(verdictOn(gated, "s = Identity(x)" + tail, "s = Mul(x, k)" + tail, lossy(0.02)).kind, Kind::Different);
    }

    void aSizeInFloat16IsFoundOnLongInputs() {
        const QString half = "s = Shape(x) f = Cast<to=%1>(s) t = Cast<to=%1>(two) h = Div(f, t) g = Floor(h) "
                             "e = Cast<to=7>(g) y = Slice(x, z, e)";
        const Verdict verdict = verdictOn("g (float[T] x) => (float[H] y) <float two = {2}, int64[1] z = {0}>",
                                          half.arg(1), half.arg(10), lossy(0.02));
        QCOMPARE(verdict.kind, Kind::Different);
        VERIFY_CONTAINS(verdict.text, "4099");
    }

    void onlyALossyPrecisionIsAnApproximation() {
        const auto kindOf = [](const Model& model, const char* to) {
            return applyStep(model, {"convert-precision", {{"to", to}, {"keep_io", false}}}, Verification::On, job())
                .verdict.kind;
        };
        const Model model = layeredModel(2);
        QCOMPARE(kindOf(model, "float16"), Kind::Approximate);
        QCOMPARE(kindOf(model, "float64"), Kind::Same);
        QCOMPARE(kindOf(applied(model, "convert-precision", R"({"to": "float16", "keep_io": false})"), "float32"),
                 Kind::Same);
    }

    void aWrongValueIsFoundInAnyStage() {
        const Folder folder;
        const Model model = layeredModel(150);
        const auto relus = [&] {
            std::vector<std::string> outputs;
            for (const NodePtr& node : model.graph->nodes) {
                if (node->is("Relu"))
                    outputs.push_back(node->firstOutput());
            }
            return outputs;
        }();
        const QString leaky = folder.save("leaky.onnx", modelOf("g (float[] i) => (float[] o) { o = Softsign(i) }"));
        for (const std::string& place : {relus.front(), relus[75], relus.back()}) {
            const AppliedStep step = applyStep(
                model, {"replace-op", {{"op_type", "Relu"}, {"file", leaky}, {"only", QJsonArray{toQString(place)}}}},
                Verification::On, job());
            QVERIFY2(step.verdict.culprit ==
                         ItemRef::ofNode(model.graph->id, step.model->graph->findProducer(place)->id),
                     qPrintable(step.verdict.text));
        }
    }

    void anEndlessLoopIsNotChecked() {
        const Verdict verdict = applyStep(endlessModel(), stepOf("name-nodes"), Verification::On, job()).verdict;
        QCOMPARE(verdict.kind, Kind::NotChecked);
        VERIFY_CONTAINS(verdict.text, "endless");
    }

    void aLackOfMemoryIsNoDifference() {
        if (GRAFT_IS_SANITIZED)
            QSKIP("The sanitizers end a process that asks for too much");
        const Verdict verdict = verdictOn("g (float[1] x) => (float[1] y) <int64[1] all = {1000000000000000}>",
                                          "y = Identity(x)", "e = Expand(x, all) y = ReduceMax(e)");
        QCOMPARE(verdict.kind, Kind::NotChecked);
        VERIFY_CONTAINS(verdict.text, "did not finish");
    }

    void stepsTakeVerifyAndTolerance() {
        const Folder folder;
        const Model model = modelOf("g (float[N] x) => (float[N] y) { y = Relu(x) }");
        folder.save("m.onnx", model);
        const QString file = folder.save(
            "near.onnx", modelOf("g (float[N] i) => (float[N] o) <float k = {1.01}> { r = Relu(i) o = Mul(r, k) }"));
        const auto apply = [&](const QByteArray& option) {
            folder.write("r.json", R"({"steps": [{"pass": "replace-op", "op_type": "Relu", "file": "near.onnx")" +
                                       option + R"(}, {"pass": "set-info", "doc_string": "a", "verify": false}]})");
            return runGraft({"apply", "m.onnx", "r.json", "-o", "out.onnx", "--json"}, folder);
        };
        QCOMPARE(apply("").status, 1);
        QCOMPARE(apply(R"(, "tolerance": -1)").status, 1);
        QCOMPARE(apply(R"(, "verify": false)").json["steps"][0]["verdict"], QJsonValue("not_checked"));
        const QJsonValue near = apply(R"(, "tolerance": 0.02)").json["steps"][0];
        QCOMPARE(near["verdict"], QJsonValue("approximate"));
        QVERIFY(std::abs(near["largest_error"].toDouble() - 0.01) < 1e-5);

        const std::vector<Step> logged{{"replace-op", {{"op_type", "Relu"}, {"file", file}}}};
        const recovery::Replay kept =
            recovery::replay(share(model), logged, Verification::On, job(), recovery::OnDifference::Keep);
        QCOMPARE(kept.doubts.size(), 1);
        QCOMPARE(recovery::replay(share(model), {kept.steps.at(0).step}, Verification::On, job()).steps.size(), 1U);
        QCOMPARE(recovery::replay(share(model), logged, Verification::On, job()).steps.size(), 0U);
    }
};

const bool verdictSuite = registerSuite<VerdictTest>("verdict");

} // namespace graft::test

#include "verdict_test.moc"
