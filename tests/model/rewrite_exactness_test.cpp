#include "model/base/limits.h"
#include "model/graph/names.h"
#include "model/graph/traversal.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// Rewrites without a verdict, against values worked by hand.
class RewriteExactnessTest : public QObject {
    Q_OBJECT

    static AppliedStep unverified(const Model& model, const QString& pass, const QString& options = "{}") {
        return applyStep(model, stepOf(pass, options), Verification::Off, job());
    }

    static Model converted(const Model& model, int opset) {
        return *unverified(model, "convert-opset", formatMessage(R"({"opset": %1})", opset)).model;
    }

    static Model inFloat16(const Model& model) {
        return *unverified(model, "convert-precision", R"({"to": "float16"})").model;
    }

private slots:
    void softplusKeepsItsDigitsAtBothEnds() {
        for (const int opset : {7, 18}) {
            const Model model =
                *unverified(modelOf("g (float[N] x) => (float[N] y) { y = Softplus(x) }", opset), "expand-ops").model;
            QCOMPARE(countNodes(model, "Softplus"), 0);
            const std::vector<double> x{-30, -12, 0, 89, 1e30};
            const std::vector<double> y = computed(model, {floats("x", {5}, x)}, "y").numbers();
            for (size_t i = 0; i < x.size(); ++i)
                VERIFY_NONE(mismatch({y[i] / (x[i] > 50 ? x[i] : std::log1p(std::exp(x[i])))}, {1}));
        }
    }

    void normalizationsIgnoreAnOffset() {
        for (const char* node :
             {"y, m = LayerNormalization<epsilon = 0.0>(x, one)", "y = MeanVarianceNormalization<axes = [2]>(x)",
              "y = GroupNormalization<num_groups = 1, epsilon = 0.0>(x, one, zero)"}) {
            const Model model = modelOf(
                formatMessage("g (float[1,1,4] x) => (float[1,1,4] y) <float[1] one = {1}, float[1] zero = {0}> { %1 }",
                              node),
                21);
            const NamedValues inputs{floats("x", {1, 1, 4}, {10000.5, 9999.5, 10000.5, 9999.5})};
            VERIFY_NONE(
                mismatch(computed(*unverified(model, "expand-ops").model, inputs, "y").numbers(), {1, -1, 1, -1}));
        }
    }

    void attentionSeesNoMaskedKeyAndGivesNoNan() {
        const NamedValues inputs{floats("q", {1, 1, 3, 1}, {1, 2, 6}),
                                 floats("mask", {3, 3}, {0, 0, 0, 1, 0, 0, 0, 0, 1}, DataType::Bool)};
        for (const char* attributes : {"", "<softcap = 2.0>"}) {
            const Model model = modelOf(
                formatMessage(
                    "g (float[1,1,T,1] q, bool[T,T] mask) => (float[1,1,T,1] y) { y = Attention%1(q, q, q, mask) }",
                    attributes),
                23, 10);
            VERIFY_NONE(mismatch(computed(model, inputs, "y").numbers(), {3, 1, 6}));
            VERIFY_NONE(mismatch(computed(converted(model, 18), inputs, "y").numbers(), {3, 1, 6}));
            VERIFY_NONE(mismatch(computed(*unverified(model, "expand-ops").model, inputs, "y").numbers(), {3, 1, 6}));
        }
    }

    void attentionLeavesOutTheKeysPastAShortMaskOrACount() {
        const Model model =
            modelOf("g (float[1,1,1,1] q, float[1,1,4,1] v, float[1,L] mask, int64[1] n) => (float[1,1,1,1] y) "
                    R"({ y = Attention(q, v, v, mask, "", "", n) })",
                    24, 10);
        for (const auto& [count, mean] : {std::pair(4, 3.0), std::pair(2, 1.5)}) {
            const NamedValues inputs{floats("q", {1, 1, 1, 1}, {0}), floats("v", {1, 1, 4, 1}, {1, 2, 6, 99}),
                                     floats("mask", {1, 3}, {0, 0, 0}), integers("n", {1}, {count})};
            VERIFY_NONE(mismatch(computed(converted(model, 13), inputs, "y").numbers(), {mean}));
        }
    }

    void nodesThatDifferInATypeAreNotMerged() {
        const Model model =
            modelOf("g () => (optional(float[2]) a, optional(int64[2]) b) { p = Optional<type = float[2]>() "
                    "q = Optional<type = int64[2]>() a = Identity(p) b = Identity(q) }",
                    18);
        QCOMPARE(countNodes(*unverified(model, "merge-duplicate-nodes").model, "Optional"), 2);
    }

    void maxBroadcastsAtOpset7() {
        const Model model =
            converted(modelOf("g (float[N] x) => (float[N] y) <float lo = {0}> { y = Max(x, lo) }", 13), 7);
        QCOMPARE(computed(model, {floats("x", {3}, {-HUGE_VAL, 2, HUGE_VAL})}, "y").numbers(),
                 std::vector<double>({0, 2, HUGE_VAL}));
    }

    void aSizeOfZeroSurvivesWithoutAllowZero() {
        const Model model = converted(
            modelOf("g (float[A,B] x, int64[3] t) => (float[?,?,?] y) { y = Reshape<allowzero = 1>(x, t) }", 18), 13);
        QCOMPARE(computed(model, {floats("x", {0, 4}, {}), integers("t", {3}, {4, 0, 0})}, "y").dims, Sizes({4, 0, 0}));
        QCOMPARE(computed(model, {floats("x", {1, 2}, {5, 6}), integers("t", {3}, {2, 1, -1})}, "y").dims,
                 Sizes({2, 1, 1}));
    }

    void anUnknownOpsetIsNotConverted() {
        const Model model = modelOf("g (int64 n) => (float[N] y) { y = HammingWindow(n) }", 99);
        VERIFY_CONTAINS(refusalOf([&] { converted(model, 21); }), "means at opset 99");
        QCOMPARE(operatorsOf(*unverified(model, "expand-ops").model), "HammingWindow");
    }

    void sizesDoNotPassThroughFloat16() {
        const Model model = inFloat16(modelOf(
            "g (float[T] x) => (float[H] y) <float two = {2}, int64[1] z = {0}> { s = Shape(x) f = Cast<to = 1>(s) "
            "h = Div(f, two) l = Floor(h) e = Cast<to = 7>(l) y = Slice(x, z, e) }",
            18));
        VERIFY_NONE(fullCheckOf(model));
        const TypeTable types = inferTypes(model, job());
        for (const char* value : {"f", "h", "l"})
            QCOMPARE(types.typeOf(model.graph->id, value).element, DataType::Float32);
        QCOMPARE(computed(model, {floats("x", {70003}, std::vector<double>(70003))}, "y").dims, Sizes{35001});
    }

    void aVarianceBeyondFloat16IsNamedAndKept() {
        const AppliedStep step = unverified(
            modelOf(
                "g (float[1,1,2] x) => (float[1,1,2] y) <float[1,1,1] w = {5000}, float[1] s = {1}, float[1] z = {0}, "
                "float[1] v = {25000000}> { c = Conv(x, w) y = BatchNormalization(c, s, z, z, v) }",
                13),
            "convert-precision", R"({"to": "float16"})");
        VERIFY_CONTAINS(step.notes.join(u' '), "'v'");
        QCOMPARE(step.model->graph->findInitializer("w")->type, DataType::Float16);
        VERIFY_NONE(mismatch(computed(*step.model, {floats("x", {1, 1, 2}, {1, -2})}, "y").numbers(), {1, -2}, 1e-3));
    }

    void aMaskStaysFiniteInFloat16() {
        const Model model = inFloat16(modelOf("g (float[2] x, int64[2] mask) => (float[2] y) <float one = {1}, float "
                                              "low = {-1000000000}> { f = Cast<to = 1>(mask) "
                                              "n = Sub(one, f) m = Mul(n, low) a = Add(x, m) y = Softmax(a) }"));
        QCOMPARE(model.graph->findInitializer("low")->toArray().numberAt(0), -65504.0);
        VERIFY_NONE(mismatch(computed(model, {floats("x", {2}, {0, 0}), integers("mask", {2}, {0, 0})}, "y").numbers(),
                             {0.5, 0.5}));
    }

    void quantizedWeightsStayInt8() {
        for (const int opset : {12, 13}) {
            const Model model =
                modelOf("g (float[N,2] x) => (float[N,2] y) <float[2,2] w = {1,2,3,4}> { y = MatMul(x, w) }", opset);
            const Model simple =
                *unverified(*unverified(model, "quantize-weights", R"({"min_elements": 1})").model, "simplify").model;
            QVERIFY(simple.graph->findInitializer("w_quantized"));
        }
    }

    void namesDoNotGrowAlongAChain() {
        constexpr int length = 1200;
        QString nodes = "k = Constant<value = float {1}>() v0 = Gemm(x, w, b) c0 = Identity(k) ";
        for (int i = 0; i < length; ++i)
            nodes += formatMessage("v%1 = Add(v%2, k) c%1 = Add(c%2, k) ", i + 1, i);
        const Model model =
            modelOf(formatMessage("g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1,0,0,1}, float[2] b = "
                                  "{1,2}> { %1 y = Add(v%2, c%2) }",
                                  nodes, length));
        const Model simple = *unverified(model, "simplify").model;
        QCOMPARE(operatorsOf(simple), "Gemm");
        QVERIFY(simple.graph->nodes.front()->input(2).size() < 20);
        QCOMPARE(computed(simple, {floats("x", {1, 2}, {0, 0})}, "y").numbers(), std::vector<double>({2402, 2403}));
    }

    void aNameMadeFromALongOneIsShort() {
        Model model = modelOf("g (float[2] x) => (float[2] y) { y = Softplus(x) }");
        model = mapNodes(model, [](Node& node) { node.name = std::string(limits::nameBytes, 'n'); });
        const AppliedStep step = unverified(model, "expand-ops");
        QVERIFY(step.model->graph->nodes.size() > 1);
        for (const NodePtr& node : step.model->graph->nodes)
            QVERIFY(std::max(node->name.size(), node->output(0).size()) < 2000);
    }

    void functionsThatWouldMakeTooManyNodesAreRefused() {
        for (const auto& [levels, message] : {std::pair(40, "more than 2000000"), std::pair(17, "over 1000000")}) {
            const QString header = R"( <domain: "local", opset_import: ["" : 17, "local" : 1]> )";
            QString text = formatMessage("g (float[2] x) => (float[2] y) { y = local.F%1(x) }", levels) + header +
                           "F0 (a) => (i) { b = Neg(a) c = Neg(b) d = Neg(c) e = Neg(d) f = Neg(e) g = Neg(f) h = "
                           "Neg(g) i = Neg(h) }";
            for (int level = 1; level <= levels; ++level)
                text +=
                    header + formatMessage("F%1 (a) => (c) { b = local.F%2(a) c = local.F%2(b) }", level, level - 1);
            const Model model = modelOf(text, 17, 8, R"(, "local" : 1)");
            VERIFY_CONTAINS(refusalOf([&] { unverified(model, "simplify"); }), message);
        }
    }
};

const bool rewriteExactnessSuite = registerSuite<RewriteExactnessTest>("rewrite_exactness");

} // namespace graft::test

#include "rewrite_exactness_test.moc"
