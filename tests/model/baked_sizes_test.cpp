#include "model/base/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace graft::test {

/// set-shape on constants that were written for the old size. The right result is the same graph, written for the new.
class BakedSizesTest : public QObject {
    Q_OBJECT

    /// Each "$(N*H/2)" is worked out from left to right. `axes` has a letter for each of the input's sizes.
    static Model writtenFor(QString graph, const QString& axes, const Sizes& sizes) {
        static const QRegularExpression formula(QStringLiteral(R"(\$\((.*?)\))"));
        static const QRegularExpression step(QStringLiteral(R"(([*/+-]?)(\w+))"));
        const auto valueOf = [&](const QString& word) {
            return axes.contains(word) ? sizes.at(axes.indexOf(word)) : word.toLongLong();
        };
        for (auto match = formula.match(graph); match.hasMatch(); match = formula.match(graph)) {
            int64_t value = 0;
            for (const QRegularExpressionMatch& part : step.globalMatch(match.captured(1))) {
                const int64_t operand = valueOf(part.captured(2));
                const std::map<QString, int64_t> results{{"", operand},
                                                         {"+", value + operand},
                                                         {"-", value - operand},
                                                         {"*", value * operand},
                                                         {"/", value / operand}};
                value = results.at(part.captured(1));
            }
            graph.replace(match.capturedStart(), match.capturedLength(), toQString(value));
        }
        const Model model = modelOf(formatMessage("g (float%1 x) => (y) %2", bracketedShape(sizes), graph), 17, 8,
                                    R"(, "com.microsoft" : 1, "local" : 1)");
        return applied(model, "refresh-shapes");
    }

    static QString shapeOption(const QString& axes, const Sizes& old, const Sizes& now, bool isDynamic) {
        QStringList dims;
        for (qsizetype axis = 0; axis < axes.size(); ++axis)
            dims << (isDynamic && old[axis] != now[axis] ? '"' + axes.mid(axis, 1) + '"' : toQString(now[axis]));
        return formatMessage(R"({"input": "x", "shape": [%1]})", dims.join(", "));
    }

    static NamedValues randomInput(const Sizes& sizes) {
        Random random(1, "x");
        std::vector<double> numbers(elementCount(sizes).value_or(0));
        std::ranges::generate(numbers, [&] { return random.normal(); });
        return {floats("x", sizes, numbers)};
    }

    static void addColumns() {
        QTest::addColumn<QString>("axes");
        QTest::addColumn<Sizes>("old");
        QTest::addColumn<Sizes>("now");
        QTest::addColumn<QString>("graph");
    }

    static void row(const char* name, const QString& axes, const Sizes& old, const Sizes& now, const QString& graph) {
        QTest::newRow(name) << axes << old << now << graph;
    }

    static void addReshapeRows() {
        row("channel shuffle", "NCHW", {1, 4, 6, 6}, {1, 4, 12, 18},
            "<int64[3] s = {2,2,$(H*W)}, int64[5] r = {2,-1,2,$(H),$(W)}, int64 k = {0}> { a = Reshape(x, s) "
            "t = Transpose<perm = [1,0,2]>(a) b = Reshape(t, r) y = Gather(b, k) }");
        const QString windows =
            "<int64[6] s = {$(N),$(H/4),4,$(W/4),4,2}, int64[3] w = {$(N*H*W/16),16,2}, int64[6] b = "
            "{$(N),$(H/4),$(W/4),4,4,2}, "
            "int64[4] r = {$(N),$(H),$(W),2}> { a = Reshape(x, s) t = Transpose<perm = [0,1,3,2,4,5]>(a) c = "
            "Reshape(t, w) "
            "p = Softmax<axis = 1>(c) d = Reshape(p, b) u = Transpose<perm = [0,1,3,2,4,5]>(d) y = Reshape(u, r) }";
        row("windows", "NHWC", {1, 8, 8, 2}, {1, 16, 16, 2}, windows);
        row("windows in a batch", "NHWC", {1, 16, 16, 2}, {3, 12, 20, 2}, windows);
        row("one window", "NHWC", {1, 4, 4, 2}, {2, 8, 12, 2}, windows);
        const QString heads =
            "<int64[3] h = {$(T),$(N*2),4}, int64[2] f = {$(T*N),8}, int64[3] r = {$(T),$(N),8}> { t = Transpose<perm "
            "= [1,0,2]>(x) "
            "a = Reshape(t, h) q = Transpose<perm = [1,0,2]>(a) k = Transpose<perm = [1,2,0]>(a) s = MatMul(q, k) p = "
            "Softmax(s) "
            "o = MatMul(p, q) u = Transpose<perm = [1,0,2]>(o) v = Reshape(u, f) l = Softmax(v) w = Reshape(l, r) "
            "y = Transpose<perm = [1,0,2]>(w) }";
        row("heads with the batch", "NTC", {1, 5, 8}, {3, 5, 8}, heads);
        row("heads, batch and length", "NTC", {1, 4, 8}, {3, 7, 8}, heads);
        row("an open size says which part grows", "NT", {1, 6}, {1, 10},
            "<int64[3] s = {1,2,-1}> { a = Reshape(x, s) y = ReduceMax<axes = [2], keepdims = 0>(a) }");
        row("tokens back to a picture", "NHW", {1, 4, 4}, {2, 6, 10},
            "<int64[2] s = {$(N),$(H*W)}, int64[1] one = {1}, int64[1] end = {$(H*W+1)}, int64[3] r = "
            "{$(N),$(H),$(W)}> "
            "{ a = Reshape(x, s) m = ReduceMax<axes = [1]>(a) t = Concat<axis = 1>(m, a) p = Softmax(t) b = Slice(p, "
            "one, end, one) y = Reshape(b, r) }");
        row("past an operator without a schema", "NC", {1, 4}, {3, 4},
            "<int64[3] s = {$(N),2,2}> { a = com.microsoft.SampleOp(x) b = Reshape(a, s) y = Softmax(b) }");
        row("in a function", "NC", {1, 4}, {3, 4},
            R"({ y = local.F(x) } <domain: "local", opset_import: ["" : 17]> F (p) => (q) { s = Constant<value_ints = [$(N),2,2]>() q = Reshape(p, s) })");
        row("in a Loop and after it", "NC", {1, 4}, {3, 4},
            "<int64 n = {2}, bool go = {1}, int64[3] s = {$(N),2,2}, int64[2] r = {$(N),4}> { l = Loop(n, go, x) <body "
            "= b (int64 i, bool c, "
            "float[$(N),4] v) => (bool d, float[$(N),4] w) { d = Identity(c) e = Reshape(v, s) f = Softmax(e) w = "
            "Reshape(f, r) }> y = Reshape(l, s) }");
    }

private slots:
    void followed_data() {
        addColumns();
        addReshapeRows();
        row("the last step", "NT", {1, 5}, {1, 9},
            "<int64 one = {1}, int64 last = {$(T-1)}> { c = CumSum(x, one) y = Gather<axis = 1>(c, last) }");
        row("all but the first, and all but the last", "NT", {1, 5}, {1, 9},
            "<int64[1] zero = {0}, int64[1] one = {1}, int64[1] end = {$(T)}, int64[1] last = {$(T-1)}> "
            "{ a = Slice(x, one, end, one) b = Slice(x, zero, last, one) y = Sub(a, b) }");
        row("reversed", "NT", {1, 5}, {1, 9},
            "<int64[1] from = {$(T-1)}, int64[1] to = {-$(T+1)}, int64[1] one = {1}, int64[1] back = {-1}> { y = "
            "Slice(x, from, to, one, back) }");
        const QString token = "<float[1,1,2] t = {3,4}, int64[3] s = {$(N),1,2}> { c = Expand(t, s) a = Concat<axis = "
                              "1>(c, x) y = Softmax<axis = 1>(a) }";
        row("a class token", "NTC", {1, 3, 2}, {3, 3, 2}, token);
        row("a class token for a batch of 2", "NTC", {2, 3, 2}, {5, 3, 2}, token);
        row("a first state", "TNC", {3, 1, 1}, {3, 4, 1},
            "<float[1,4,1] w = {1,-1,2,1}, float[1] h = {0.5}, int64[3] s = {1,$(N),1}, int32[1] t = {$(T)}, int64[1] "
            "n = {$(N)}> "
            "{ first = Expand(h, s) lengths = Expand(t, n) all, y = LSTM<hidden_size = 1>(x, w, w, \"\", lengths, "
            "first, first) }");
        row("resized to an earlier size", "NCHW", {1, 1, 5, 7}, {1, 1, 9, 12},
            "<int64[4] s = {1,1,$(H),$(W)}> { p = MaxPool<kernel_shape = [2,2], strides = [2,2]>(x) y = Resize(p, , , "
            "s) }");
    }

    void followed() {
        QFETCH(const QString, axes);
        QFETCH(const Sizes, old);
        QFETCH(const Sizes, now);
        QFETCH(const QString, graph);
        const Array expected = computed(writtenFor(graph, axes, now), randomInput(now), "y");
        for (const bool isDynamic : {false, true}) {
            Model model;
            VERIFY_NONE(refusalOf([&] {
                model = applied(writtenFor(graph, axes, old), "set-shape", shapeOption(axes, old, now, isDynamic));
            }));
            const Array result = computed(model, randomInput(now), "y");
            QCOMPARE(result.dims, expected.dims);
            VERIFY_NONE(mismatch(result.numbers(), expected.numbers()));
            // An output past an unknown operator has no type, before as after.
            if (fullCheckOf(writtenFor(graph, axes, old)).isEmpty())
                VERIFY_NONE(fullCheckOf(model));
        }
    }

    void refused_data() {
        addColumns();
        const auto longer = [](const char* name, const QString& graph) { row(name, "NT", {1, 6}, {1, 12}, graph); };
        longer("the middle step", "<int64 k = {3}> { [culprit] y = Gather<axis = 1>(x, k) }");
        longer("the first half",
               "<int64[1] a = {0}, int64[1] b = {3}, int64[1] k = {1}> { [culprit] y = Slice(x, a, b, k) }");
        longer("a sum over the old count", "<float n = {6}> { s = ReduceSum(x) [culprit] y = Div(s, n) }");
        longer("scaled before the sum", "<float n = {0.16666667}> { s = Mul(x, n) [culprit] y = ReduceSum(s) }");
        longer("an unbiased variance", "<float n = {1.2}> { q = Mul(x, x) s = ReduceMean(q) [culprit] y = Mul(s, n) }");
        longer("a sort", "<int64[1] k = {6}> { [culprit] y, i = TopK(x, k) }");
        longer("indices for the old size", "<int64[1,2] k = {0,5}> { [culprit] y = GatherElements<axis = 1>(x, k) }");
        longer("a mean of the halves",
               "<int64[3] s = {1,2,3}> { a = Reshape(x, s) [culprit] y = ReduceMean<axes = [1]>(a) }");
        longer("in a function", R"({ y = local.F(x) } <domain: "local", opset_import: ["" : 17]> F (p) => (q) {
            k = Constant<value_int = 3>() [culprit] q = Gather<axis = 1>(p, k) })");
        row("a pool over all", "NCT", {1, 1, 6}, {1, 1, 12}, "{ [culprit] y = AveragePool<kernel_shape = [6]>(x) }");
        row("tokens of a square", "NT", {1, 16}, {1, 64}, "<int64[3] s = {1,4,4}> { [culprit] y = Reshape(x, s) }");
        row("one row of a table", "NTC", {1, 1, 2}, {1, 4, 2},
            "<float[1,1,2] table = {1,2}> { [culprit] y = Add(x, table) }");
        row("the only sample", "NC", {1, 4}, {3, 4}, "<int64 k = {0}> { [culprit] y = Gather(x, k) }");
        row("a Softmax over the samples", "NC", {1, 4}, {3, 4},
            "<int64[1] s = {4}> { a = Reshape(x, s) [culprit] y = Softmax(a) }");
        row("a token for each sample", "NTC", {2, 3, 1}, {4, 3, 1},
            "<float[2,1,1] t = {1,2}> { [culprit] y = Concat<axis = 1>(t, x) }");
    }

    void refused() {
        QFETCH(const QString, axes);
        QFETCH(const Sizes, old);
        QFETCH(const Sizes, now);
        QFETCH(const QString, graph);
        for (const bool isDynamic : {false, true}) {
            const Step step = stepOf("set-shape", shapeOption(axes, old, now, isDynamic));
            VERIFY_CONTAINS(refusalOf([&] { applyStep(writtenFor(graph, axes, old), step, Verification::Off, job()); }),
                            "culprit'");
        }
    }

    void aTableOfPositionsForTheOldSizeIsRefused() {
        const Model model = writtenFor("<float[1,4] table = {1,2,3,4}> { [culprit] y = Add(x, table) }", "NT", {1, 4});
        for (const char* length : {"2", "8", "\"T\""})
            VERIFY_CONTAINS(refusalOf([&] {
                                applied(model, "set-shape",
                                        formatMessage(R"({"input": "x", "shape": [1, %1]})", length));
                            }),
                            "'culprit'");
    }

    void aModelAtItsLongestSequenceTakesShorterOnes() {
        const Model model = writtenFor(
            "<float[4] table = {1,2,3,4}, int64[1] zero = {0}, int64[3] s = {1,4,1}> { n = Shape<start = 1>(x) "
            "p = Slice(table, zero, n) [positions] a = Add(x, p) y = Reshape(a, s) }",
            "NT", {1, 4});
        const AppliedStep step =
            applyStep(model, stepOf("set-shape", R"({"input": "x", "shape": [1, "T"]})"), Verification::On, job());
        VERIFY_CONTAINS(step.notes.join(u' '), "'positions'");
        VERIFY_NONE(mismatch(computed(*step.model, {floats("x", {1, 3}, {10, 20, 30})}, "y").numbers(), {11, 22, 33}));
    }

    void aFormulaOfAFixedNameFollows() {
        const Model model = applied(
            modelOf(
                R"(g (float[seq] x, float[past] p, float["past + seq"] mask) => (float[M] y) { y = Concat<axis = 0>(p, x, mask) })"),
            "set-shape", R"({"input": "x", "shape": [4]})");
        QCOMPARE(model.graph->findInput("mask")->type.dims().front().name, "past + 4");
    }
};

const bool bakedSizesSuite = registerSuite<BakedSizesTest>("baked_sizes");

} // namespace graft::test

#include "baked_sizes_test.moc"
