#include "model/feed/feed.h"
#include "model/gradients/gradients.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/runtime/run.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace graft::test {

class GradientsTest : public QObject {
    Q_OBJECT

    /// Compares the gradient of "loss" by every float input with central differences of the model without gradients.
    static QString faultOfGradients(const Model& model, const std::vector<std::string>& variables) {
        QJsonArray names;
        std::ranges::transform(variables, std::back_inserter(names),
                               [](const std::string& name) { return toText(name); });
        const Model derived = *applyStep(model, {"add-gradients", {{"wrt", names}}}, Verification::On, job()).model;
        NamedValues inputs =
            feedFor(model, inferTypes(model, job()), {.dims = {{"N", 2}, {"H", 5}, {"K", 1}}}, job()).values;
        Session session(model, {"loss"}, {.purpose = RuntimeOptions::Purpose::Repeat});
        QString fault = fullCheckOf(derived);
        for (const std::string& name : variables) {
            Array& array = std::ranges::find(inputs, name, &NamedValue::name)->value.array;
            const Array start = array;
            const bool isDouble = array.type == DataType::Float64;
            const double step = isDouble ? 1e-6 : 2e-3;
            const auto lossAt = [&](size_t index, double offset) {
                std::vector<double> numbers = start.numbers();
                numbers[index] += offset;
                array = Array::ofNumbers(start.type, start.dims, numbers);
                const std::vector<double> parts = session.run(inputs, job()).values.at(0).value.array.numbers();
                return std::reduce(parts.begin(), parts.end());
            };
            std::vector<double> expected(start.size());
            for (size_t i = 0; i < expected.size(); ++i)
                expected[i] = (lossAt(i, step) - lossAt(i, -step)) / (2 * step);
            array = start;
            const Array actual = computed(derived, inputs, name + "_grad");
            fault += actual.dims == start.dims ? mismatch(actual.numbers(), expected, isDouble ? 1e-6 : 1e-2)
                                               : "wrong shape";
        }
        return fault;
    }

    /// `inputs` are shapes, for a, b and c. The sine gives each element of y a weight of its own.
    static Model modelFor(const QString& inputs, const QString& nodes, const QString& type, int opset) {
        QStringList declared;
        for (const QString& shape : inputs.split(u' '))
            declared << fillIn("%1[%2] %3", type, shape, QString("abc").mid(declared.size(), 1));
        Model model =
            modelOf(fillIn("g (%1) => () <int64[1] one = {1}, int64[1] last = {-1}, int64[1] far = {99}, int64[1] back "
                           "= {-99}, int64[2] twice = {1,2}, int64[4] pads = {0,1,1,2}, "
                           "int64[2,2] picks = {1,0,-1,1}, int64[1,2] spot = {1,0}, float[4] scales = {1,1,1.7,0.6}, "
                           "int64[4] sizes = {1,1,5,2}, %3 low = {-0.5}, %3 high = {0.7}> { %2 loss = Sin(y) }",
                           declared.join(", "), nodes, type),
                    opset, 10);
        return applied(model, "add-output", R"({"value": "loss"})");
    }

    static void row(const QString& inputs, const QString& nodes, int oldest = 11, int newest = 21) {
        for (const int opset : std::set{oldest, newest})
            QTest::addRow("%s @%d", qPrintable(nodes.left(150) + u' ' + inputs), opset) << inputs << nodes << opset;
    }

    static void addLayerRows() {
        for (const char* shapes : {"N,3 3,2", "N,2,3 3,2", "N,1,2,3 2,3,2", "3 N,3,2", "N,2,3 3", "3 3"})
            row(shapes, "y = MatMul(a, b)");
        row("3,N 2,3 2", "y = Gemm<transA = 1, transB = 1, alpha = 0.5, beta = 2.0>(a, b, c)");
        row("N,2,3 3,2", R"(y = Einsum<equation = "...ij,jk">(a, b))", 12);
        row("2,3 2,2", R"(y = Einsum<equation = "ij,ik->k">(a, b))", 12);
        row("N,2,H 2,2,2 2", "y = Conv<strides = [2], pads = [1,0]>(a, b, c)");
        row("N,4,5,4 2,2,2,2", "y = Conv<group = 2, strides = [2,1], dilations = [1,2], pads = [0,1,1,0]>(a, b)");
        row("1,1,6 1,1,3", R"(y = Conv<auto_pad = "SAME_LOWER", strides = [2]>(a, b))");
        row("N,2,H 2,1,3 2",
            "y = ConvTranspose<group = 2, strides = [2], pads = [1,0], output_padding = [1]>(a, b, c)");
        row("1,2,2,3 2,2,2,2", "y = ConvTranspose<dilations = [2,1], strides = [1,3]>(a, b)");
        row("N,2,H,3", "y = MaxPool<kernel_shape = [2,2], strides = [2,1], pads = [1,0,0,1]>(a)");
        row("N,2,H", "y = AveragePool<kernel_shape = [2], strides = [2]>(a)");
        row("1,2,6", "y = AveragePool<kernel_shape = [3], strides = [2], pads = [1,1], ceil_mode = 1>(a)");
        row("N,2,3", "m = GlobalMaxPool(a) v = GlobalAveragePool(a) y = Mul(m, v)");
        for (const char* mode : {"nearest", "linear", "cubic"})
            row("N,1,3,H", fillIn(R"(y = Resize<mode = "%1">(a, , scales))", mode), 13);
        row("1,1,3,4", R"(y = Resize<mode = "linear", coordinate_transformation_mode = "align_corners">(a, , , sizes))",
            13);
        row("N,2,3 2 2",
            "m = Constant<value_floats = [0.5, 2.0]>() v = CastLike(m, a) y = BatchNormalization(a, b, c, v, v)", 15);
        row("N,2,3 2 2", "v = Exp(c) y = BatchNormalization(a, b, b, c, v)");
        row("N,2,3 2 2", "y = InstanceNormalization(a, b, c)");
        row("N,4,2 4 4", "y = GroupNormalization<num_groups = 2>(a, b, c)", 21);
        row("N,2,3 2,3 3", "y = LayerNormalization<axis = 1>(a, b, c)", 17);
        row("N,3 3", "y = RMSNormalization(a, b)", 23, 23);
    }

private slots:
    void rules_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<int>("opset");
        for (const char* op : {"Neg",
                               "Abs",
                               "Exp",
                               "Sin",
                               "Cos",
                               "Atan",
                               "Sinh",
                               "Cosh",
                               "Asinh",
                               "Erf",
                               "Tanh",
                               "Sigmoid",
                               "Relu",
                               "LeakyRelu<alpha = 0.3>",
                               "Elu<alpha = 0.7>",
                               "Selu",
                               "Softplus",
                               "Softsign",
                               "HardSigmoid<alpha = 0.6>",
                               "ThresholdedRelu<alpha = 0.2>",
                               "Softmax<axis = 1>",
                               "LogSoftmax<axis = 0>",
                               "Identity",
                               "Transpose",
                               "Flatten<axis = 2>"})
            row("N,2,3", fillIn("y = %1(a)", op));
        for (const char* op :
             {"Gelu", R"(Gelu<approximate = "tanh">)", "Mish", "HardSwish", "Celu<alpha = 2.0>", "Trilu"})
            row("N,3", fillIn("y = %1(a)", op), 20);
        for (const char* op : {"Log", "Sqrt", "Reciprocal", "Tan", "Asin", "Acos", "Atanh"})
            row("N,3", fillIn("s = Sigmoid(a) y = %1(s)", op));
        for (const char* op : {"Add", "Sub", "Mul", "Min", "Max", "Mean", "Sum"})
            row("N,1,3 2,1", fillIn("y = %1(a, b)", op));
        row("N,3 K,3", "y = Mul(a, b)");
        row("N,3 3", "e = Exp(b) y = Div(a, e)");
        row("N,3 1,3", "e = Sigmoid(a) y = Pow(e, b)");
        row("N,3 3", "y = PRelu(a, b)");
        row("N,3 3", "m = Less(a, low) y = Where(m, a, b)");
        row("N,3", "y = Clip(a, low, high)", 12);
        for (const char* op : {"Sum", "Mean", "Max", "Min", "Prod", "L1", "L2", "SumSquare", "LogSum", "LogSumExp"}) {
            row("N,2,3", fillIn("s = Sigmoid(a) y = Reduce%1<axes = [0,-1], keepdims = 0>(s)", op), 11, 11);
            row("N,3",
                fillIn("s = Sigmoid(a) p = Reduce%1<noop_with_empty_axes = 1>(s) q = Reduce%1(s, last) r = Reduce%1(s) "
                       "y = Sum(p, q, r)",
                       op),
                18);
        }
        row("N,3 N,H", "t = Concat<axis = -1>(a, b, a) y = Slice(t, last, back, one, last)");
        row("N,4", "p, q = Split<axis = 1>(a) y = Slice(q, one, far, last)", 11, 17);
        for (const char* mode : {"constant", "reflect", "edge"})
            row("N,3", fillIn(R"(y = Pad<mode = "%1">(a, pads))", mode));
        row("N,1", "e = Expand(a, twice) y = Tile(e, twice)");
        row("N,3,2", "y = Gather<axis = 1>(a, picks)");
        row("2,3", "y = GatherElements<axis = 1>(a, picks)");
        row("2,3", "y = GatherND(a, picks)");
        row("2,3 1", "y = ScatterND(a, spot, b)");
        row("N,4", "y, i = TopK(a, one)");
        addLayerRows();
    }
    void rules() {
        QFETCH(const QString, inputs);
        QFETCH(const QString, nodes);
        QFETCH(const int, opset);
        std::vector<std::string> variables{"a", "b", "c"};
        variables.resize(inputs.count(u' ') + 1);
        // In float64 where the runtime has the kernels, but for the normalizations that round to float32 inside.
        const Model wide = modelFor(inputs, nodes, "double", opset);
        const bool runsWide =
            !runModel(wide, {}, {}, job()).failure && !nodes.contains("GroupNorm") && !nodes.contains("RMSNorm");
        QString fault;
        VERIFY_NONE(refusalOf(
            [&] { fault = faultOfGradients(runsWide ? wide : modelFor(inputs, nodes, "float", opset), variables); }));
        VERIFY_NONE(fault);
    }

    void everyLoss() {
        for (const int opset : {9, 17}) {
            for (const char* score : {"l1", "l2", "elastic", "huber", "log", "cross_entropy", "bce_logits"}) {
                const Model model = applied(
                    modelOf("g (double[N,3] a) => (double[N,3] y) { y = Sigmoid(a) }", opset), "add-loss",
                    fillIn(R"({"score": "%1", "weight_name": "w", "penalty": {"a": {"l1": 0.3, "l2": 0.2}}})", score));
                VERIFY_NONE(faultOfGradients(model, {"a"}));
            }
        }
    }

    void theOpsetStaysAndFunctionsAreInlined() {
        const Model model = modelOf(
            R"(g (double[N] a) => (double[N] loss) { loss = local.F(a) } <domain: "local", opset_import: ["" : 11]> F (p) => (q) { q = Mul(p, p) })",
            11, 8, R"(, "local" : 1)");
        VERIFY_NONE(faultOfGradients(model, {"a"}));
        QCOMPARE(opsetVersion(applied(model, "add-gradients", R"({"wrt": ["a"]})").opsets), 11);
    }

    void aNodeWithoutARuleIsNamedBeforeAndAfter() {
        const Model model =
            applied(modelOf("g (float[2,2] x) => (float[2,2] y) <float[2,2] v = {1,2,3,4}, float[2] w = {1,2}, "
                            "float[1] idle = {1}> { [det] d = Det(v) m = Mul(x, d) y = Add(m, w) }"),
                    "add-loss");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "add-gradients"); }), "Det node 'det'");
        const Analysis analysis = analyse(model, job());
        QStringList places;
        for (const Problem& problem : findGradientObstacles(model, analysis.types, analysis.schemas))
            places << problem.placeText();
        QCOMPARE(places, QStringList({"node 'det'", "value 'idle'", "value 'v'"}));
    }

    void pyTorchAgrees() {
        REQUIRE_CORPUS();
        for (const char* name : {"mlp_digits", "cnn_digits", "bert_2l"}) {
            const Model model = applied(applied(loadModel(corpusModel(name)), "add-loss"), "add-gradients");
            const QString path = fillIn("%1/gradients/%2.npz", corpusFolder(), name);
            const RunResult result =
                runModel(model, feedFor(model, {}, {.data = {path}}, job()).values, outputNames(*model.graph), job());
            for (const auto& [key, expected] : decodeArrays(readFileBytes(path), path, {})) {
                if (!key.ends_with("_grad"))
                    continue;
                QVERIFY2(findValue(result.values, key), key.c_str());
                const Array& actual = findValue(result.values, key)->array;
                QCOMPARE(actual.dims, expected.dims);
                const double allowed = 1e-3 * measureOf({.array = expected}).largestMagnitude() + 1e-10;
                for (size_t i = 0; i < expected.size(); ++i)
                    QVERIFY2(std::abs(actual.numberAt(i) - expected.numberAt(i)) <= allowed, key.c_str());
            }
        }
    }
};

const bool gradientsSuite = registerSuite<GradientsTest>("gradients");

} // namespace graft::test

#include "gradients_test.moc"
