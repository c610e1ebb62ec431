#include "tests/support/fixtures.h"
#include "tests/support/size_formula.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// Sizes and integers that inference works out, and values that ONNX Runtime has its own ways with.
class InferredSizesTest : public QObject {
    Q_OBJECT

    /// Of the value "y", after a simplify that no run has guarded.
    static Sizes simplifiedResult(const QString& graph, const NamedValues& inputs) {
        const AppliedStep step = applyStep(modelOf(graph, 18), stepOf("simplify"), Verification::Off, job());
        return computed(*step.model, inputs, "y").integers();
    }

    static NamedValue blank(const char* name, const Sizes& dims) {
        return floats(name, dims, std::vector<double>(elementCount(dims).value_or(0)));
    }

private slots:
    void anEmptyRangeHasNoNegativeLength() {
        const QString graph = R"(g (float[T] x) => (int64[2] y) <int64 three = {3}, int64 one = {1}, int64[1] k = {3}> {
            s = Shape(x) t = Squeeze(s) d = Sub(s, k) r = Range(three, t, one) n = Shape(r) y = Concat<axis = 0>(n, d) })";
        QCOMPARE(simplifiedResult(graph, {blank("x", {1})}), Sizes({0, -2}));
        QCOMPARE(simplifiedResult(graph, {blank("x", {7})}), Sizes({4, 4}));
    }

    void aSliceThatMayBeEmptyIsLabeledSo() {
        const Model model = modelOf(
            "g (float[T] x) => (float[M] y) <int64[1] a = {5}, int64[1] b = {-5}> { s = Slice(x, a, b) y = Neg(s) }");
        const std::string label = inferTypes(model, job()).typeOf(model.graph->id, "s").dims().at(0).name;
        QCOMPARE(valueOfSizeFormula(label, {{"T", 7}}), 0);
        QCOMPARE(valueOfSizeFormula(label, {{"T", 13}}), 3);
    }

    void nothingBroadcastWithOneIsNothing() {
        const QString graph = R"(g (float[N] a, float[M] b) => (int64[2] y) {
            n = Shape(a) m = Shape(b) larger = Max(n, m) sum = Add(a, b) s = Shape(sum) y = Concat<axis = 0>(larger, s) })";
        QCOMPARE(simplifiedResult(graph, {blank("a", {0}), blank("b", {1})}), Sizes({1, 0}));
    }

    void aComputedZeroInATargetCopies() {
        const QString graph = R"(g (float[N,T] x) => (int64[2] y) <int64[1] open = {-1}> {
            t = Shape<start = 1>(x) target = Concat<axis = 0>(t, open) r = Reshape(x, target) s = Shape<end = 1>(r)
            y = Concat<axis = 0>(t, s) })";
        QCOMPARE(simplifiedResult(graph, {blank("x", {2, 0})}), Sizes({0, 2}));
    }

    void fmodHasTheSignOfTheDividend() {
        QCOMPARE(simplifiedResult("g (int64[1] x) => (int64[1] y) <int64[1] a = {5}, int64[1] b = {-3}> { m = Mod<fmod "
                                  "= 1>(a, b) y = Add(x, m) }",
                                  {integers("x", {1}, {0})}),
                 Sizes{2});
    }

    void int32WrapsRound() {
        const int64_t wrapped = static_cast<int32_t>(int64_t{1'103'515'245} * 12'345);
        QCOMPARE(
            simplifiedResult(
                R"(g (int32[1] x) => (int32[1] y) <int32[1] a = {1103515245}, int32[1] b = {12345}, int32[1] c = {1000}> {
            p = Mul(a, b) m = Mod(p, c) y = Add(x, m) })",
                {floats("x", {1}, {0}, DataType::Int32)}),
            Sizes{(wrapped % 1000 + 1000) % 1000});
    }

    void anUnknownWeightDecidesTheChannels() {
        QCOMPARE(simplifiedResult(R"(g (float[1,3,4,4] x, float[N] w, int64[K] s) => (int64[1] y) {
            k = Reshape(w, s) c = Conv<kernel_shape = [1,1]>(x, k) y = Shape<start = 1, end = 2>(c) })",
                                  {blank("x", {1, 3, 4, 4}), blank("w", {15}), integers("s", {4}, {5, 3, 1, 1})}),
                 Sizes{5});
    }

    void aLoopMayLengthenWhatItAddsToASequence() {
        QCOMPARE(
            simplifiedResult(
                R"(g (int64 n, float[1] x) => (int64[1] y) <bool c = {1}, int64 end = {-1}> { first = SequenceConstruct(x)
            s = Loop(n, c, first) <body = b (int64 i, bool ci, seq(float[]) si) => (bool co, seq(float[]) so) {
                co = Identity(ci) l = SequenceAt(si, end) k = Concat<axis = 0>(l, x) so = SequenceInsert(si, k) }>
            last = SequenceAt(s, end) y = Shape(last) })",
                {integers("n", {}, {3}), blank("x", {1})}),
            Sizes{4});
    }

    void aWindowInThePaddingIsNotCounted() {
        for (const char* declared : {"3", "4"}) {
            const Model model =
                modelOf(formatMessage("g (float[1,1,5] x) => (float[1,1,%1] y) { y = MaxPool<kernel_shape = "
                                      "[2], strides = [2], pads = [1,1], ceil_mode = 1>(x) }",
                                      declared));
            VERIFY_NONE(errorsOf(model));
            QCOMPARE(typeText(inferTypes(model, job()).typeOf(model.graph->id, "y")), "float32[1, 1, 3]");
            VERIFY_NONE(mismatch(computed(model, {floats("x", {1, 1, 5}, {1, 2, 3, 4, 5})}, "y").numbers(), {1, 3, 5}));
        }
    }

    void eachOverloadRunsItsOwnBody() {
        const Model model = modelOf(R"(g (float[2] x) => (float[2] a, float[2] b) { a = l.F:Neg(x) b = l.F:Outer(x) }
            <domain: "l", overload: "Neg", opset_import: ["" : 18]> F (p) => (q) { q = Neg(p) }
            <domain: "l", overload: "Abs", opset_import: ["" : 18]> F (p) => (q) { q = Abs(p) }
            <domain: "l", overload: "Outer", opset_import: ["l" : 1]> F (p) => (q) { q = l.F:Abs(p) })",
                                    18, 10, R"(, "l" : 1)");
        VERIFY_NONE(mismatch(computed(model, {floats("x", {2}, {1, -2})}, "a").numbers(), {-1, 2}));
        VERIFY_NONE(mismatch(computed(model, {floats("x", {2}, {1, -2})}, "b").numbers(), {1, 2}));
    }

    void twoBitIntegersKeepTheirType() {
        const Model model =
            modelOf("g (float[4] x, int2[4] k) => (int2[4] a, uint2[4] b, float[4] c) { a = Cast<to = 26>(x) "
                    "p = Abs(x) b = Cast<to = 25>(p) c = Cast<to = 1>(k) }",
                    25, 13);
        // From the lowest bits up: 1, -2, -1, 0.
        const NamedValues inputs{floats("x", {4}, {-2, -1, 0, 1}), {"k", {.array = {DataType::Int2, {4}, "\x39"}}}};
        QCOMPARE(computed(model, inputs, "a").type, DataType::Int2);
        QCOMPARE(computed(model, inputs, "a").integers(), Sizes({-2, -1, 0, 1}));
        QCOMPARE(computed(model, inputs, "b").type, DataType::UInt2);
        QCOMPARE(computed(model, inputs, "b").integers(), Sizes({2, 1, 0, 1}));
        VERIFY_NONE(mismatch(computed(model, inputs, "c").numbers(), {1, -2, -1, 0}));
    }
};

const bool inferredSizesSuite = registerSuite<InferredSizesTest>("inferred_sizes");

} // namespace graft::test

#include "inferred_sizes_test.moc"
