#include "model/annotations/loss_record.h"
#include "model/inputs/feed.h"
#include "model/io/load.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>

namespace graft::test {

class ConvertTest : public QObject {
    Q_OBJECT

    static Model atOpset(const Model& model, int opset) {
        return *verified(model, "convert-opset", formatMessage(R"({"opset": %1})", opset)).model;
    }

private slots:
    void opsets_data() {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::newRow("softmax up") << "y = Softmax(x)" << 11 << 13;
        QTest::newRow("attributes up")
            << "c = Clip<min = -0.5>(x) p = Pad<pads = [0,0,1,0,0,1], value = 2.0>(c) s = Slice<starts = [1], ends = "
               "[9], axes = [2]>(p) a, b = Split<axis = 1>(s) y = ReduceMax<axes = [0]>(b)"
            << 9 << 21;
        QTest::newRow("upsample") << "y = Upsample<scales = [1.0,1.0,2.0]>(x)" << 7 << 19;
        QTest::newRow("inputs down") << "r = ReduceMean(x, last) u = Unsqueeze(r, last) y = Squeeze(u, last)" << 18
                                     << 9;
        QTest::newRow("uneven split") << "a, b, y = Split<axis = 2, num_outputs = 3>(x)" << 18 << 11;
        QTest::newRow("layer norm") << "y = LayerNormalization(x, gain)" << 17 << 11;
        QTest::newRow("bodies") << "g = Gelu(x) m = Mish(g) y = HardSwish(m)" << 20 << 13;
        QTest::newRow("trilu") << "y = Trilu<upper = 0>(x)" << 14 << 12;
        QTest::newRow("over no axes") << "y = ReduceL1<noop_with_empty_axes = 1>(x)" << 18 << 13;
    }
    void opsets() {
        QFETCH(const QString, nodes);
        QFETCH(const int, from);
        QFETCH(const int, to);
        const Model model = modelOf(
            formatMessage(
                "g (float[N,2,5] x) => (float[?,?,?] y) <int64[1] last = {-1}, float[5] gain = {1,2,3,4,5}> { %1 }",
                nodes),
            from);
        Model converted;
        VERIFY_NONE(refusalOf([&] { converted = atOpset(model, to); }));
        QCOMPARE(opsetVersion(converted.opsets), to);
    }

    void softmaxKeepsItsAxis() {
        const Model model =
            atOpset(modelOf("g (float[2,3,4] x) => (float[2,3,4] y) { y = Softmax<axis = 1>(x) }", 13), 12);
        VERIFY_NONE(mismatch(computed(model, {floats("x", {2, 3, 4}, std::vector<double>(24))}, "y").numbers(),
                             std::vector(24, 1.0 / 3)));
    }

    void aFunctionIsConvertedToo() {
        const Model model = atOpset(modelOf(R"(g (float[2,3] x) => (float[2,1] y) { y = local.F<k = [1]>(x) }
            <domain: "local", opset_import: ["" : 13]> F <k> (a) => (b) { b = ReduceMax<axes: ints = @k>(a) })",
                                            13, 8, R"(, "local" : 1)"),
                                    18);
        QCOMPARE(opsetVersion(model.functions.at(0).opsets), 18);
    }

    void whatAnOpsetCannotSayIsRefused() {
        const auto refusal = [](const char* nodes) {
            return refusalOf([&] {
                atOpset(modelOf(formatMessage("g (float[4] x, int64[1] k) => (float[?] y) { %1 }", nodes), 18), 11);
            });
        };
        VERIFY_CONTAINS(refusal("y = ReduceSum(x, k)"), "must be a constant");
        VERIFY_CONTAINS(refusal(R"(y = Einsum<equation = "i->i">(x))"), "no such operator");
        VERIFY_CONTAINS(refusal(R"(s = ReduceSum(x) y = ScatterElements<reduction = "add">(x, k, s))"), "reduction");
    }

    void precision() {
        const Model model = modelOf(
            R"(g (float[1,1,2] x, int64[2] k, bool c) => (float[1,1,?] y) <float[1,1,1] w = {0.3}, float[3] s = {1,1,1.5}> {
            f = Cast<to = 1>(k) a = Add(x, f) v = Conv(a, w) r = Resize(v, , s)
            y = If(c) <then_branch = t () => (float[1,1,?] p) { p = Mul(r, w) }, else_branch = e () => (float[1,1,?] q) { q = Neg(r) }> })");
        const Model half = *verified(model, "convert-precision", R"({"to": "float16"})").model;
        QCOMPARE(half.graph->findProducer("f")->attributeOr<int64_t>("to", 0), static_cast<int64_t>(DataType::Float16));
        QCOMPARE(half.graph->findInitializer("w")->type, DataType::Float16);
        QCOMPARE(half.graph->outputs[0].type.element, DataType::Float32);
        QCOMPARE(verified(model, "convert-precision", R"({"to": "float16", "keep_io": false})")
                     .model->graph->inputs[0]
                     .type.element,
                 DataType::Float16);
        VERIFY_CONTAINS(verified(model, "convert-precision", R"({"to": "float64"})").notes.join(u' '), "'Conv'");
        verified(half, "convert-precision", R"({"to": "float32"})");
        QCOMPARE(readLossRecord(*verified(applied(linearModel(), "add-loss", R"({"penalty": {"W": 1}})"),
                                          "convert-precision", R"({"to": "float16"})")
                                     .model)
                     .losses.size(),
                 1U);
    }

    void anOverflowThatTheRuntimeHidesIsFound() {
        const Model model = modelOf("g (float[8] x) => (float[8] y) <float k = {1000}> { a = Mul(x, k) [big] b = "
                                    "Mul(a, k) c = Div(b, k) y = Div(c, k) }");
        VERIFY_CONTAINS(refusalOf([&] { verified(model, "convert-precision", R"({"to": "float16"})"); }),
                        "'big' reaches");
        VERIFY_NONE(
            refusalOf([&] { verified(model, "convert-precision", R"({"to": "float16", "keep": ["big", "c"]})"); }));
    }

    void weightsGetAScaleForEachChannel() {
        for (const int opset : {11, 13}) {
            const Model model = modelOf(
                "g (float[N,2] x) => (float[N,2] y) <float[2,2] w = {127,-0.0127,50.4,0.01}> { y = MatMul(x, w) }",
                opset);
            const AppliedStep step = verified(model, "quantize-weights", R"({"min_elements": 1})");
            QCOMPARE(step.model->graph->findInitializer("w_quantized")->toArray().integers(),
                     Sizes({127, -127, 50, 100}));
            VERIFY_CONTAINS(step.notes.join(u' '), "error is 0.4");
        }
    }

    void reductionsOverNoAxesStillCompute() {
        for (const auto& [op, expected] : {std::pair("SumSquare", 9.0), std::pair("L1", 3.0), std::pair("L2", 3.0),
                                           std::pair("LogSum", std::log(3)), std::pair("LogSumExp", 3.0)}) {
            const QString graph =
                "g (float[1,2] x) => (float[?,?] y) { a = Abs(x) y = Reduce%1<noop_with_empty_axes = %2>(a) }";
            const Model model = *verified(modelOf(formatMessage(graph, op, 1), 18), "expand-ops").model;
            QCOMPARE(countNodes(model, std::string("Reduce") + op), 0);
            VERIFY_NONE(mismatch(computed(model, {floats("x", {1, 2}, {3, -3})}, "y").numbers(), {expected, expected}));
            verified(modelOf(formatMessage(graph, op, 0), 18), "expand-ops");
        }
    }

    void expandingByNameAndAtAnOlderOpset() {
        const Model model = modelOf("g (float[N,1] x) => (float[N,3] y) <int64[2] s = {1,3}> { e = Expand(x, s) h = "
                                    "HardSigmoid(e) y = Softplus(h) }",
                                    13);
        const Model expanded = *verified(model, "expand-ops", R"({"ops": ["Expand", "HardSigmoid"]})").model;
        QCOMPARE(countNodes(expanded, "Expand") + countNodes(expanded, "HardSigmoid"), 0);
        QCOMPARE(countNodes(expanded, "Softplus"), 1);
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "expand-ops", R"({"ops": ["Gelux"]})"); }), "'Gelu'");
    }

    void transforms_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("node");
        QTest::newRow("real") << "2,7,1" << "DFT(x)";
        QTest::newRow("one-sided, any length") << "2,L,1" << "DFT<onesided = 1>(x)";
        QTest::newRow("inverse, cut") << "2,9,2" << "DFT<inverse = 1>(x, five)";
        QTest::newRow("filled, first axis") << "N,3,2" << "DFT<axis = 0>(x, five)";
        QTest::newRow("frames") << "2,L,1" << "STFT(x, two, window)";
        QTest::newRow("frames without a window") << "1,12,1" << R"(STFT<onesided = 0>(x, two, "", five))";
    }
    void transforms() {
        QFETCH(const QString, input);
        QFETCH(const QString, node);
        const Model model =
            modelOf(formatMessage("g (float[%1] x) => (float[%3] y) <int64 five = {5}, int64 two = {2}, "
                                  "float[4] window = {0.1,0.9,0.7,0.2}> { y = %2 }",
                                  input, node, node.startsWith("STFT") ? "?,?,?,2" : "?,?,2"));
        AppliedStep step;
        VERIFY_NONE(refusalOf([&] { step = verified(model, "lower-dft"); }));
        QVERIFY(!operatorsOf(*step.model).contains("FT"));
    }

    /// The runtime has no such inverse, so the signal itself is the reference.
    void aRealSignalComesBack() {
        for (const char* length : {"5", "L"}) {
            const Model model = applied(
                modelOf(formatMessage("g (float[1,%1,1] x) => (float[1,?,1] y) <int64 n = {5}> { s = DFT<onesided = "
                                      "1>(x) y = DFT<inverse = 1, onesided = 1>(s, n) }",
                                      length)),
                "lower-dft");
            VERIFY_NONE(mismatch(computed(model, {floats("x", {1, 5, 1}, {3, -1, 4, 1, -5})}, "y").numbers(),
                                 {3, -1, 4, 1, -5}));
        }
    }

    void phaseInAllQuadrantsAndBack() {
        const Model spectrum = applied(modelOf("g (float[N,4] x) => () {}"), "add-spectrum", R"({"signal": "x"})");
        const Model model = applied(spectrum, "add-signal", R"({"magnitude": "magnitude", "phase": "phase"})");
        VERIFY_NONE(fullCheckOf(model));
        // Bin 1 of [a, b, 0, 0] is a − ib.
        const std::vector<double> x{1, -1, 0, 0, -1, -1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0};
        const std::vector<double> phase = computed(model, {floats("x", {5, 4}, x)}, "phase").numbers();
        constexpr double eighth = std::numbers::pi / 4;
        VERIFY_NONE(mismatch({phase[1], phase[4], phase[7], phase[10], phase[13], phase[3]},
                             {eighth, 3 * eighth, -3 * eighth, -eighth, 0, 4 * eighth}));
        VERIFY_NONE(mismatch(computed(model, {floats("x", {5, 4}, x)}, "signal").numbers(), x));
    }

    void aCustomOperatorIsReplacedButNotCalledTheSame() {
        const Folder folder;
        const Model model =
            modelOf("g (float[2] x) => (float[2] y) { t = acme.Shift(x) y = acme.Shift(t) }", 17, 8, R"(, "acme" : 1)");
        const QString file = folder.save(
            "shift.onnx",
            modelOf("g (float[2] x) => (float[2] t) <float[2] w = {1,2}> { y = Clip<min = 0.0>(x) t = Add(y, w) }", 9));
        const AppliedStep step =
            applyStep(model, {"replace-op", {{"op_type", "Shift"}, {"file", file}}}, Verification::On, job());
        QCOMPARE(step.verdict.kind, Verdict::Kind::NotChecked);
        QCOMPARE(computed(*step.model, {floats("x", {2}, {-5, 1})}, "y").numbers(), std::vector<double>({2, 5}));
    }

    void realExports() {
        REQUIRE_CORPUS();
        for (const char* name : {"cnn_digits", "bert_2l", "shufflenet_batch1", "gpt2_12l"}) {
            const Model model = loadModel(corpusModel(name));
            VERIFY_NONE(refusalOf([&] {
                atOpset(atOpset(model, 21), 13);
                verified(model, "convert-precision", R"({"to": "float16"})");
                verified(model, "quantize-weights");
                verified(model, "expand-ops");
            }));
        }
        const Model lowered = applied(loadModel(corpusModel("spectrum_roundtrip")), "lower-dft");
        const NamedValues inputs = feedFor(lowered, {}, {}, job()).values;
        VERIFY_NONE(mismatch(computed(lowered, inputs, lowered.graph->outputs.back().name).numbers(),
                             inputs.at(0).value.array.numbers()));
    }
};

const bool convertSuite = registerSuite<ConvertTest>("convert");

} // namespace graft::test

#include "convert_test.moc"
