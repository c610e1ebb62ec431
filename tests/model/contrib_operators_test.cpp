#include "model/base/random.h"
#include "model/graph/stored_values.h"

#include "model/ops/quantization.h"
#include "model/passes/contrib/lower_contrib_ops.h"
#include "tests/support/oracle.h"
#include "tests/support/rewriting.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace graft::test {
namespace {

/// In the text, `ms.` is ONNX Runtime's domain, `#6` six floats around 0, and `&6` six integers from 0 to 127.
Model contribModel(QString graph, int opset) {
    static const QRegularExpression list(R"(([#&])(\d+))");
    Random random(1, "contrib");
    for (QRegularExpressionMatch found; (found = list.match(graph)).hasMatch();) {
        QStringList numbers;
        for (int i = 0; i < found.captured(2).toInt(); ++i)
            numbers << (found.captured(1) == u'#' ? QString::number(random.uniform() - 0.5, 'f', 3)
                                                  : QString::number(random.below(128)));
        graph.replace(found.capturedStart(), found.capturedLength(), numbers.join(u','));
    }
    return modelOf(graph.replace("ms.", "com.microsoft."), opset, 10, R"(, "com.microsoft" : 1)");
}

/// Empty if all outputs agree on the same random inputs, which must be floats of fixed shapes.
QString disagreement(const Model& before, const Model& after, double tolerance) {
    Random random(2, "inputs");
    NamedValues inputs;
    for (const ValueInfo& input : before.graph->requiredInputs()) {
        const Sizes sizes = fixedSizes(input.type).value_or(Sizes());
        std::vector<double> numbers(elementCount(sizes).value_or(0));
        std::ranges::generate(numbers, [&] { return random.normal(); });
        inputs.push_back(floats(input.name, sizes, numbers));
    }
    for (const ValueInfo& output : before.graph->outputs) {
        const Array expected = computed(before, inputs, output.name);
        const Array actual = computed(after, inputs, output.name);
        const QString fault = actual.dims == expected.dims ? mismatch(actual.numbers(), expected.numbers(), tolerance)
                                                           : bracketedShape(actual.dims);
        if (!fault.isEmpty())
            return toQString(output.name) + ": " + fault;
    }
    return {};
}

QString packedLayer(const QString& zeroPoints = {}) {
    return "g (float[2,48] x) => (float[2,2] y) <uint8[2,3,8] w = {&48}, float[2,3] s = {#6}" +
           (zeroPoints.isEmpty() ? QString() : ", " + zeroPoints) +
           "> { y = ms.MatMulNBits<K = 48, N = 2, bits = 4, block_size = 16>(x, w, s" +
           (zeroPoints.isEmpty() ? "" : ", z") + ") }";
}

} // namespace

/// The expected values are those of ONNX Runtime's own kernels.
class ContribOperatorsTest : public QObject {
    Q_OBJECT

    static void addRow(const char* name, const QString& graph, double tolerance = 1e-4) {
        QTest::newRow(name) << graph << tolerance;
    }

    static void addGroupQueryRow(const char* name, int length, int past, const QString& lasts, int total,
                                 const QString& attributes) {
        const qsizetype batch = lasts.count(u',') + 1;
        addRow(name,
               QString("g (float[%1,%2,128] x, float[%1,2,%3,16] k, float[%1,2,%3,16] v) => (float[%1,%2,64] y, "
                       "float[%1,2,T,16] pk, float[%1,2,T,16] pv) <int32[%1] l = {%4}, int32 t = {%5}, float[8,8] "
                       "c = {#64}, float[8,8] s = {#64}> { y, pk, pv = ms.GroupQueryAttention<num_heads = 4, "
                       R"(kv_num_heads = 2, do_rotary = 1%6>(x, "", "", k, v, l, t, c, s) })")
                   .arg(batch)
                   .arg(length)
                   .arg(past)
                   .arg(lasts)
                   .arg(total)
                   .arg(attributes));
    }

    static void addAttentionRows() {
        addGroupQueryRow("a first prompt", 5, 0, "4,4", 5, "");
        addGroupQueryRow("a step after padding", 1, 4, "4,2", 5, ", rotary_interleaved = 1");
        addGroupQueryRow("a window and a cap", 3, 4, "6", 7, ", local_window_size = 2, softcap = 2.0");
        const QString packed = "g (float[2,3,4] x) => (float[2,3,4] y) <float[4,12] w = {#48}, float[12] b = {#12}, "
                               "int32%1> { y = ms.Attention<num_heads = 2, unidirectional = %2>(x, w, b, m) }";
        addRow("Attention with lengths", packed.arg("[2] m = {3,2}", "0"));
        addRow("Attention with starts", packed.arg("[4] m = {3,2,1,0}", "0"));
        addRow("causal Attention", packed.arg("[2,3] m = {1,1,0,1,0,1}", "1"));
        addRow(
            "MultiHeadAttention",
            "g (float[2,3,4] q, float[2,5,4] k, float[2,5,6] v) => (float[2,3,6] y) <float[14] b = {#14}, int32[2] m "
            "= {5,2}> { y = ms.MultiHeadAttention<num_heads = 2>(q, k, v, b, m) }");
        addRow("RotaryEmbedding", "g (float[1,3,8] x) => (float[1,3,8] y) <int64[1,3] p = {2,0,3}, float[4,2] c = "
                                  "{#8}, float[4,2] s = {#8}> { y = ms.RotaryEmbedding(x, p, c, s) }");
    }

    static void addFloatRows() {
        addRow("EmbedLayerNormalization",
               "g () => (float[1,3,4] y, int32[1] n) <int32[1,3] i = {2,0,1}, int32[1,3] m = {1,1,0}, float[3,4] w = "
               "{#12}, float[3,4] p = {#12}, float[2,4] t = {#8}, float[4] s = {#4}> { y, n = "
               "ms.EmbedLayerNormalization(i, m, w, p, t, s, s, m) }");
        addRow("the norms",
               R"(g (float[2,3,4] x) => (float[2,3,4] y, float[2,3,4] u) <float[4] s = {#4}, float[4] b = {#4}> {
                  a = SimplifiedLayerNormalization(x, s) c, "", "", u = ms.SkipSimplifiedLayerNormalization(a, x, s)
                  y = ms.SkipLayerNormalization(c, u, s, b, b) })");
        addRow("the Gelus", "g (float[2,4] x) => (float[2,4] y) <float[4] b = {#4}> { a = ms.Gelu(x) c = "
                            "ms.BiasGelu(a, b) d = ms.FastGelu(c, b) y = ms.QuickGelu(d) }");
        addRow("FusedMatMul", "g (float[4,2,3] a, float[5,2,4] b) => (float[2,3,5] y) { y = ms.FusedMatMul<alpha = "
                              "0.5, transA = 1, transB = 1, transBatchA = 1, transBatchB = 1>(a, b) }");
        addRow("FusedGemm", R"(g (float[2,3] a, float[4,3] b, float[4] c) => (float[2,4] y) {
               y = ms.FusedGemm<transB = 1, activation = "LeakyRelu", activation_alpha = 0.2>(a, b, c) })");
        addRow("FusedConv",
               R"(g (float[1,2,4,4] x, float[2,2,3,3] w, float[2] b, float[1,2,2,2] z) => (float[1,2,2,2] y) {
               y = ms.FusedConv<activation = "Clip", activation_params = [0.0, 2.0]>(x, w, b, z) })");
    }

    static void addQuantizedRows() {
        addRow("MatMulNBits", packedLayer());
        addRow("MatMulNBits with zero points", packedLayer("uint8[2,2] z = {&4}"));
        addRow(
            "GatherBlockQuantized",
            "g () => (float[2,64] y) <uint8[3,32] w = {&96}, int64[2] i = {2,0}, float[3,4] s = {#12}, uint8[3,2] z = "
            "{&6}> { y = ms.GatherBlockQuantized<block_size = 16>(w, i, s, z) }");
        const QString quantized = "g (float[1,4,4] x) => (float[A,B,C] y) <float s = {0.02}, uint8 z = {128}, "
                                  "uint8[4,12] w = {&48}, float t = "
                                  "{0.002}, uint8 o = {64}, float[12] b = {#12}> { q = QuantizeLinear(x, s, z) %1 }";
        const auto addQuantized = [&](const char* name, const QString& nodes) {
            addRow(name, quantized.arg(nodes), 0.04);
        };
        const QString back = " y = DequantizeLinear(r, s, z)";
        addQuantized("DynamicQuantizeMatMul", "y = ms.DynamicQuantizeMatMul(x, w, t, o, b)");
        addQuantized("MatMulIntegerToFloat", "y = ms.MatMulIntegerToFloat(q, w, s, t, z, o, b)");
        addQuantized("QAttention", R"(y = ms.QAttention<num_heads = 2>(q, w, b, s, t, "", z, o))");
        addQuantized("QLinearAdd", "p = QuantizeLinear(x, t, z) r = ms.QLinearAdd(q, s, z, p, t, z, s, z)" + back);
        addQuantized("QLinearMul", "r = ms.QLinearMul(q, s, z, q, s, z, s, z)" + back);
        addQuantized("QLinearSigmoid", "r = ms.QLinearSigmoid(q, s, z, s, z)" + back);
        addQuantized("QLinearLeakyRelu", "r = ms.QLinearLeakyRelu<alpha = 0.3>(q, s, z, s, z)" + back);
        addQuantized("QLinearConcat",
                     "p = QuantizeLinear(x, t, z) r = ms.QLinearConcat<axis = 1>(s, z, q, s, z, p, t, z)" + back);
        addQuantized("QLinearAveragePool", "r = ms.QLinearAveragePool<kernel_shape = [2]>(q, s, z, s, z)" + back);
        addQuantized("QLinearGlobalAveragePool",
                     "r = ms.QLinearGlobalAveragePool<channels_last = 1>(q, s, z, s, z)" + back);
        addRow(
            "QGemm",
            "g (float[2,4] x) => (float[2,3] y) <float s = {0.02}, uint8 z = {128}, uint8[3,4] w = {&12}, float[3] t = "
            "{0.002,0.001,0.003}, uint8[3] o = {0,0,0}, int32[3] c = {9000,-20000,5}> { q = QuantizeLinear(x, s, z) y "
            "= ms.QGemm<transB = 1, alpha = 0.5>(q, s, z, w, t, o, c) }",
            0.02);
    }

    static void addColumns() {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<double>("tolerance");
    }

private slots:
    void loweringKeepsTheResults_data() {
        addColumns();
        addAttentionRows();
        addFloatRows();
        addQuantizedRows();
    }
    void loweringKeepsTheResults() {
        QFETCH(const QString, graph);
        QFETCH(const double, tolerance);
        for (const int opset : {11, 17, 23}) {
            const Model model = contribModel(graph, opset);
            const Model lowered = *applyStep(model, stepOf("lower-contrib-ops"), Verification::Off, job()).model;
            QCOMPARE(lowered.opsets.size(), 1U);
            VERIFY_NONE(fullCheckOf(lowered));
            VERIFY_NONE(disagreement(model, lowered, tolerance));
        }
    }

    void dequantizingLeavesOnlyFloats_data() {
        addColumns();
        addQuantizedRows();
        addRow(
            "dynamic quantization",
            "g (float[2,3] x) => (float[2,2] y) <int8[3,2] w = {1,-20,30,4,-50,6}, float[2] t = {0.01,0.02}> { q, s, z "
            "= DynamicQuantizeLinear(x) u = Mul(s, t) m = MatMulInteger(q, w, z) f = Cast<to = 1>(m) y = Mul(f, u) }",
            0.02);
        addRow("a Relu that the range stands for",
               "g (float[4,4] x) => (float[4,4] y) <float s = {0.01}, uint8 z = {0}> { q = QuantizeLinear(x, s, z) t = "
               "Transpose(q) y = DequantizeLinear(t, s, z) }",
               0.01);
    }
    void dequantizingLeavesOnlyFloats() {
        QFETCH(const QString, graph);
        QFETCH(const double, tolerance);
        const Model model = contribModel(graph, 17);
        const Model real = *applyStep(model, stepOf("dequantize"), Verification::Off, job()).model;
        QVERIFY(contribNodesOf(real).empty());
        QVERIFY2(!operatorsOf(real).contains("uantize"), qPrintable(operatorsOf(real)));
        for (const TensorPtr& tensor : real.graph->initializers)
            QVERIFY(bitWidth(tensor->type) > 8);
        VERIFY_NONE(fullCheckOf(real));
        VERIFY_NONE(disagreement(model, real, tolerance));
    }

    void fourBitWeightsStayThatNarrow() {
        const Model lowered = *verified(contribModel(packedLayer(), 21), "lower-contrib-ops").model;
        QCOMPARE(operatorsOf(lowered), "DequantizeLinear MatMul");
        QCOMPARE(lowered.graph->findInitializer("w_quantized")->type, DataType::Int4);
    }

    void anUnknownAttributeIsRefused() {
        const Model model = contribModel("g (float[2] x) => (float[2] y) { y = ms.Gelu<novel = 1>(x) }", 17);
        const AppliedStep step = applyStep(model, stepOf("lower-contrib-ops"), Verification::Off, job());
        VERIFY_CONTAINS(step.notes.join(u' '), "'novel'");
        QCOMPARE(contribNodesOf(*step.model).size(), 1U);
        QCOMPARE(step.model->opsets.size(), 2U);
    }

    void otherPassesLowerFirst() {
        const Model model = contribModel("g (float[1,2] x) => (float[1,2] loss) <float[2] s = {1,1}> { n = "
                                         "SimplifiedLayerNormalization(x, s) loss = ms.QuickGelu<alpha = 0.0>(n) }",
                                         17);
        VERIFY_NONE(disagreement(model, applied(model, "convert-opset", R"({"opset": 13})"), 1e-5));
        QVERIFY(contribNodesOf(applied(model, "convert-precision", R"({"to": "float16"})")).empty());
        // The loss is s × x / rms(x) / 2, and the rms of 1 and 7 is 5.
        const Model derived = applied(model, "add-gradients", R"({"wrt": ["s"]})");
        VERIFY_NONE(mismatch(computed(derived, {floats("x", {1, 2}, {1, 7})}, "s_grad").numbers(), {0.1, 0.7}));
    }

    void aPackedWeightIsReadAndReplacedAsRealNumbers() {
        const Model model = contribModel(packedLayer("uint8[2,2] z = {&4}"), 21);
        const auto realNumbersOf = [](const Model& of) {
            const Quantization quantization = Quantization::of({of.graph.get()}, "w").value();
            return quantization.dequantize(readWholeArray(quantization.levelsOf(*of.graph->findInitializer("w"))));
        };
        const Array real = realNumbersOf(model);
        QCOMPARE(real.dims, Sizes({2, 48}));
        std::vector<double> picks(96);
        picks[1] = picks[48 + 40] = 1;
        const NamedValues inputs{floats("x", {2, 48}, picks)};
        VERIFY_NONE(mismatch(computed(model, inputs, "y").numbers(),
                             {real.numberAt(1), real.numberAt(49), real.numberAt(40), real.numberAt(88)}));

        const Model changed = applied(model, "set-cell", R"({"name": "w", "index": [1, 40], "value": 0})");
        VERIFY_NONE(mismatch(computed(changed, inputs, "y").numbers(),
                             {real.numberAt(1), real.numberAt(49), real.numberAt(40), 0}));
        const Model cleared = applied(model, "fill-tensor", R"({"name": "w", "fill": "zeros"})");
        VERIFY_NONE(mismatch(computed(cleared, inputs, "y").numbers(), {0, 0, 0, 0}));
    }
};

const bool contribOperatorsSuite = registerSuite<ContribOperatorsTest>("contrib_operators");

} // namespace graft::test

#include "contrib_operators_test.moc"
