#include "model/gradients/obstacles.h"
#include "model/inputs/feed.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/passes/training/differentiate.h"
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
                               [](const std::string& name) { return toQString(name); });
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

    static Model withGradientOfX(const Model& model, Verification verification = Verification::On) {
        return *applyStep(model, stepOf("add-gradients", R"({"wrt": ["x"]})"), verification, job()).model;
    }

    /// Of the sum of "loss", for a vector x and the nodes that make "loss" of it.
    static std::vector<double> slopesOf(const QString& nodes, const std::vector<double>& x,
                                        DataType type = DataType::Float32) {
        const QString name = type == DataType::Float64 ? "double" : "float";
        const Model model = modelOf(formatMessage("g (%1[N] x) => (loss) <%1 zero = {0}, %1 one = {1}, %1 two = {2}, "
                                                  "int64[2] front = {0,1}> { %2 }",
                                                  name, nodes),
                                    20, 10);
        return computed(withGradientOfX(model), {floats("x", {std::ssize(x)}, x, type)}, "x_grad").numbers();
    }

    /// For a model whose only input x has a fixed shape, with all elements 1.
    static std::vector<double> resultOnOnes(const Model& model, const std::string& value) {
        const Sizes sizes = fixedSizes(model.graph->inputs.at(0).type).value_or(Sizes());
        const std::vector<double> ones(elementCount(sizes).value_or(0), 1);
        return computed(model, {floats("x", sizes, ones)}, value).numbers();
    }

private slots:
    /// The expected values are those of PyTorch's autograd, but for crossed bounds, which are worked by hand.
    void kinksAndExtremes_data() {
        using Numbers = std::vector<double>;
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<Numbers>("x");
        QTest::addColumn<Numbers>("expected");
        const auto row = [](const char* nodes, const Numbers& x, const Numbers& expected) {
            QTest::newRow(nodes) << QString(nodes) << x << expected;
        };
        row("loss = Sin(x)", {1e8, 0}, {-0.3633851, 1});
        row("loss = Relu(x)", {-1, 0, 1}, {0, 0, 1});
        row("loss = Abs(x)", {-1, 0, 1}, {-1, 0, 1});
        row("loss = LeakyRelu<alpha = 0.5>(x)", {0, 1}, {0.5, 1});
        row("loss = HardSigmoid<alpha = 0.25>(x)", {-2, 0, 2}, {0, 0.25, 0});
        row("loss = Clip(x, zero, one)", {-1, 0, 1, 2}, {0, 1, 1, 0});
        row("loss = Clip(x, two, one)", {0, 1, 3}, {0, 0, 0});
        row("high = ReduceSum<keepdims = 0>(x) loss = Clip(zero, two, high)", {1}, {1});
        row("low = ReduceSum<keepdims = 0>(x) loss = Clip(zero, low, one)", {2}, {0});
        row("loss = Max(x, one)", {0, 1, 2}, {0, 0.5, 1});
        row("loss = ReduceMax(x)", {2, 1, 2}, {0.5, 0, 0.5});
        row("p = Unsqueeze(x, front) loss = GlobalMaxPool(p)", {2, 1, 2}, {1, 0, 0});
        row("p = Unsqueeze(x, front) loss = MaxPool<kernel_shape = [3]>(p)", {2, 1, 2}, {1, 0, 0});
        row("loss = ReduceProd(x)", {2, 0, 3}, {0, 6, 0});
        row("loss = ReduceL2(x)", {0, 0}, {0, 0});
        row("loss = Pow(x, zero)", {0, 2}, {0, 0});
        row("loss = Pow(zero, x)", {0, 2}, {0, 0});
        row("r = Relu(x) loss = Sqrt(r)", {-1, 4}, {0, 0.25});
        row("r = Clip(x, zero) loss = Sqrt(r)", {-1, 4}, {0, 0.25});
        row("r = Max(x, zero) loss = Sqrt(r)", {-1, 4}, {0, 0.25});
        row(R"(loss = Gelu<approximate = "tanh">(x))", {-1e4, 1e4}, {0, 1});
        row("loss = Softplus(x)", {-200, 200}, {0, 1});
        row("loss = Mish(x)", {-200, 200}, {0, 1});
    }
    void kinksAndExtremes() {
        QFETCH(const QString, nodes);
        QFETCH(const std::vector<double>, x);
        QFETCH(const std::vector<double>, expected);
        VERIFY_NONE(mismatch(slopesOf(nodes, x), expected, 1e-4));
    }

    void largeInputsKeepTheirPrecision() {
        VERIFY_NONE(mismatch(slopesOf("loss = Sin(x)", {1e15}, DataType::Float64), {std::cos(1e15)}, 1e-9));
        VERIFY_NONE(mismatch(slopesOf("loss = ReduceLogSumExp(x)", {1e8, 1e8}), {0.5, 0.5}));
    }

    void aFunctionsAxisSurvivesTheConversion() {
        const Model model = modelOf(
            R"(g (float[2,2,2] x) => (float loss) <float[2,2,2] w = {1,0,0,0,0,0,0,0}> {
                y = local.F<ax = 2>(x) p = Mul(y, w) loss = ReduceSum<keepdims = 0>(p) }
            <domain: "local", opset_import: ["" : 11]> F <ax> (x) => (y) { y = Softmax<axis: int = @ax>(x) })",
            11, 8, R"(, "local" : 1)");
        const Model derived = withGradientOfX(model, Verification::Off);
        VERIFY_NONE(mismatch(resultOnOnes(derived, "loss"), {0.5}));
        VERIFY_NONE(mismatch(resultOnOnes(derived, "x_grad"), {0.25, -0.25, 0, 0, 0, 0, 0, 0}));
    }

    void aConversionIsComparedWithTheOriginal() {
        // Any operator that is expanded for lack of a rule will do.
        const Model model = modelOf("g (float[3] x) => (float[3] loss) { loss = Mish(x) }", 18);
        const auto notesWith = [&](Verification verification) {
            return applyStep(model, stepOf("add-gradients", R"({"wrt": ["x"]})"), verification, job()).notes.join(u' ');
        };
        VERIFY_CONTAINS(notesWith(Verification::On), "Compared the converted model");
        QVERIFY(!notesWith(Verification::Off).contains("Compared"));
    }

    /// The runtime takes its own Gelu, while inlining takes the function that has the same name.
    void aConversionThatChangesTheResultsIsRefused() {
        const Model model = modelOf(
            R"(g (float[8] x) => (float[8] loss) { r = com.microsoft.Gelu(x) loss = Mul(r, r) }
            <domain: "com.microsoft", opset_import: ["" : 17]> Gelu (p) => (q) { q = Neg(p) })",
            17, 8, R"(, "com.microsoft" : 1)");
        VERIFY_CONTAINS(refusalOf([&] { withGradientOfX(model); }), "converting it changes its results");
    }

    void windowsAndSamplesAreWhereTheRuntimePutsThem() {
        const auto gradientOf = [](const QString& graph, int opset) {
            return resultOnOnes(withGradientOfX(modelOf(graph, opset)), "x_grad");
        };
        // The height stays 3, yet the rows are sampled at 0, 0.75 and 1.5833.
        VERIFY_NONE(mismatch(
            gradientOf(R"(g (float[1,1,3,1] x) => (loss) <float[4] s = {1,1,1.2,2}, float[3,1] k = {1,10,100}> {
                                           y = Resize<mode = "linear">(x, , s) loss = Mul(y, k) })",
                       18),
            {7, 295.0 / 3, 350.0 / 3}));
        VERIFY_NONE(mismatch(
            gradientOf(R"(g (float[1,1,2] x) => (loss) <float[1,1,3] w = {1,10,100}, float[5] k = {1,2,3,4,5}> {
                                           y = ConvTranspose<strides = [2], output_padding = [1], output_shape = [5]>(x, w)
                                           loss = Mul(y, k) })",
                       18),
            {210, 432}));
        VERIFY_NONE(mismatch(gradientOf(R"(g (float[1,1,5] x) => (loss) {
                                           y = MaxPool<kernel_shape = [2], strides = [2], pads = [1,1], ceil_mode = 1>(x)
                                           loss = ReduceSum<keepdims = 0>(y) })",
                                        17),
                             {1, 1, 0, 1, 0}));
    }

    /// As a matrix, this one would take 320 GB.
    void aLongSignalIsResized() {
        const Model model = modelOf(R"(g (float[1,1,200000] x) => (loss) <float[3] s = {1,1,2}> {
                                       loss = Resize<mode = "linear">(x, , s) })");
        VERIFY_NONE(mismatch(resultOnOnes(withGradientOfX(model), "x_grad"), std::vector<double>(200000, 2)));
    }

    void anExponentThatIsTrainedIsNoConstant() {
        const Model model = modelOf("g (float[1] x) => (float[1] loss) <float e = {2}> { loss = Pow(x, e) }");
        Model derived = applied(model, "add-gradients", R"({"wrt": ["x", "e"]})");
        Graph graph = *derived.graph;
        graph.initializers = {share(Tensor::fromArray("e", Array::ofFloats({}, {3})))};
        derived.graph = share(std::move(graph));
        VERIFY_NONE(mismatch(computed(derived, {floats("x", {1}, {2})}, "x_grad").numbers(), {12}));
    }

    void aRankThatInferenceDoesNotReachIsFoundByRunning() {
        const Model model = modelOf("g (float[N,2] x) => (loss) <float[2,1] w = {1,1}> "
                                    "{ s = com.microsoft.SampleOp(x) loss = MatMul(s, w) }",
                                    13, 8, R"(, "com.microsoft" : 1)");
        const Model derived = applied(model, "add-gradients", R"({"wrt": ["w"]})");
        VERIFY_NONE(mismatch(computed(derived, {floats("x", {2, 2}, {1, 2, 3, 4})}, "w_grad").numbers(), {4, 6}));
    }

    void aRankMayChangeWithTheBatch() {
        const Model derived = withGradientOfX(
            modelOf("g (float[N,1] x) => (loss) <float[1] k = {3}> { s = Squeeze(x) loss = Mul(s, k) }"));
        VERIFY_NONE(mismatch(computed(derived, {floats("x", {1, 1}, {1})}, "x_grad").numbers(), {3}));
        VERIFY_NONE(mismatch(computed(derived, {floats("x", {2, 1}, {1, 2})}, "x_grad").numbers(), {3, 3}));
    }

    void passingAScikitLearnOperatorAddsNoWeights() {
        const Model model = modelOf("g (float[1,2] x) => (float[1,1] loss) { loss = "
                                    "ai.onnx.ml.LinearRegressor<coefficients = [2.0, 3.0], intercepts = [1.0]>(x) }",
                                    13, 8, R"(, "ai.onnx.ml" : 1)");
        const Model derived = withGradientOfX(model);
        VERIFY_NONE(mismatch(resultOnOnes(derived, "x_grad"), {2, 3}));
        QVERIFY(derived.graph->initializers.empty());
    }

    void refusalsNameTheNodeAndAWayOn_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("advice");
        QTest::newRow("output_shape") << "ConvTranspose<output_shape = [2]>(x, w)" << "attribute pads";
        QTest::newRow("strides") << "Conv<strides = [1,1]>(x, w)" << "Check the model";
        QTest::newRow("batch first") << "RNN<hidden_size = 1, layout = 1>(x, u, w)" << "without the gradients of 'x'";
    }
    void refusalsNameTheNodeAndAWayOn() {
        QFETCH(const QString, node);
        QFETCH(const QString, advice);
        const Model model =
            modelOf(formatMessage("g (float[1,1,4] x) => (float loss) <float[1,1,1] w = {1}, float[1,1,4] u = "
                                  "{1,1,1,1}> { [culprit] y = %1 loss = ReduceSum<keepdims = 0>(y) }",
                                  node));
        const QString refusal = refusalOf([&] { withGradientOfX(model); });
        VERIFY_CONTAINS(refusal, "node 'culprit'");
        VERIFY_CONTAINS(refusal, advice);
    }

    void controlFlow_data() {
        QTest::addColumn<QString>("nodes");
        const auto row = [](const char* name, const char* nodes) { QTest::newRow(name) << QString(nodes); };
        row("both branches", R"(no = Not(yes)
        p = If(yes) <then_branch = t () => (double[N,3] r) { r = Mul(a, w) }, else_branch = e () => (double[N,3] s) { s = Sin(a) }>
        y = If(no) <then_branch = t2 () => (double[N,3] r2) { r2 = Mul(p, w) }, else_branch = e2 () => (double[N,3] s2) { s2 = Mul(p, a) }>)");
        row("scan", R"(last, all = Scan(w, a) <num_scan_inputs = 1, scan_input_directions = [1], scan_output_axes = [1],
        body = b (double[3] h, double[3] row) => (double[3] next, double[3] out) { m = Mul(h, row) next = Tanh(m) out = Mul(next, w) }>
        t = Transpose(all) u = Mul(t, a) y = Add(u, last))");
        row("a state that becomes active",
            R"(last, all = Loop(three, yes, ones) <body = b (int64 i, bool c, double[3] h) => (bool c2, double[3] next, double[N,3] out) {
        c2 = Identity(c) k = Cast<to = 11>(i) m = Mul(h, w) next = Add(m, k) out = Mul(a, h) }> y = Mul(all, last))");
        row("a state that grows, until a condition",
            R"(y = Loop("", yes, a) <body = b (int64 i, bool c, double[?,3] h) => (bool c2, double[?,3] next) {
        c2 = Less(i, one) m = Mul(h, w) next = Concat<axis = 0>(h, m) }>)");
        row("no iteration",
            R"(no = Not(yes) p = Loop(three, no, a) <body = b (int64 i, bool c, double[N,3] h) => (bool c2, double[N,3] next) { c2 = Identity(c) next = Mul(h, w) }> y = Mul(p, w))");
        row("lists", R"(columns = SplitToSequence<axis = 1, keepdims = 0>(a) start = SequenceConstruct(w)
        list = Loop(three, yes, start) <body = b (int64 i, bool c, seq(double[?]) l) => (bool c2, seq(double[?]) l2) {
        c2 = Identity(c) column = SequenceAt(columns, i) s = Sin(column) l2 = SequenceInsert(l, s) }>
        joined = ConcatFromSequence<axis = 0>(list) second = SequenceAt(list, one) total = ReduceSum(second) y = Mul(joined, total))");
    }
    void controlFlow() {
        QFETCH(const QString, nodes);
        const Model model = modelOf(formatMessage("g (double[N,3] a, double[3] w) => (double loss) <bool yes = {1}, "
                                                  "int64 one = {1}, int64 three = {3}, double[3] ones = {1,1,1}> {"
                                                  "%1 loss = ReduceSumSquare<keepdims = 0>(y) }",
                                                  nodes));
        VERIFY_NONE(faultOfGradients(model, {"a", "w"}));
    }

    void randomNumbersInABodyAreRefused() {
        const Model model = modelOf("g (float[2] x, bool c) => (float[2] loss) { loss = If(c) <then_branch = t () => "
                                    "(float[2] r) { [noise] n = RandomUniformLike(x) r = Mul(x, n) },"
                                    "else_branch = e () => (float[2] s) { s = Neg(x) }> }");
        VERIFY_CONTAINS(refusalOf([&] { withGradientOfX(model); }), "'noise', which draws random numbers");
    }

    void everyLoss() {
        for (const int opset : {9, 17}) {
            for (const char* score : {"l1", "l2", "elastic", "huber", "log", "cross_entropy", "bce_logits"}) {
                const Model model = applied(
                    modelOf("g (double[N,3] a) => (double[N,3] y) { y = Sigmoid(a) }", opset), "add-loss",
                    formatMessage(R"({"score": "%1", "weight_name": "w", "penalty": {"a": {"l1": 0.3, "l2": 0.2}}})",
                                  score));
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
        const Analysis analysis = analyze(model, job());
        QStringList places;
        for (const Problem& problem : findGradientObstacles(model, analysis.types, analysis.schemas))
            places << problem.placeText();
        QCOMPARE(places, QStringList({"node 'det'", "value 'idle'", "value 'v'"}));
    }

    void pyTorchAgrees() {
        REQUIRE_CORPUS();
        for (const char* name : {"mlp_digits", "cnn_digits", "bert_2l"}) {
            const Model model = applied(applied(loadModel(corpusModel(name)), "add-loss"), "add-gradients");
            const QString path = formatMessage("%1/gradients/%2.npz", corpusFolder(), name);
            const RunResult result =
                runModel(model, feedFor(model, {}, {.data = {path}}, job()).values, outputNames(*model.graph), job());
            for (const auto& [key, expected] : decodeArrays(readFileBytes(path), path, {})) {
                if (!key.ends_with("_grad"))
                    continue;
                QVERIFY2(findValue(result.values, key), key.c_str());
                const Array& actual = findValue(result.values, key)->array;
                QCOMPARE(actual.dims, expected.dims);
                const double allowed = 1e-3 * statisticsOf(RunValue{.array = expected}).largestMagnitude() + 1e-10;
                for (size_t i = 0; i < expected.size(); ++i)
                    QVERIFY2(std::abs(actual.numberAt(i) - expected.numberAt(i)) <= allowed, key.c_str());
            }
        }
    }
};

const bool gradientsSuite = registerSuite<GradientsTest>("gradients");

} // namespace graft::test

#include "gradients_test.moc"
