#include "model/graph/array_edit.h"
#include "model/graph/traversal.h"
#include "model/io/load.h"
#include "model/ops/operators.h"
#include "model/runtime/analysis.h"
#include "tests/support/fixtures.h"
#include "tests/support/size_formula.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// The schemas and shapes of ONNX Runtime's own operators, and the shapes of those of ai.onnx.ml.
class ContribShapesTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const char* inputs, const char* nodes) {
        QTest::newRow(name) << formatMessage("g (%1) => (y) <float s = {1}, uint8 z = {0}, int32 one = {1}> { %2 }",
                                             inputs, nodes);
    }

    /// -1 for a dimension that is not known.
    static Sizes sizesOf(const Type& type) {
        static const std::map<std::string, int64_t> names{{"N", 2}, {"S", 3}, {"P", 4}, {"H", 7}, {"W", 10}};
        Sizes sizes;
        for (const Dim& dim : type.dims())
            sizes.push_back(dim.name.empty() ? dim.number() : valueOfSizeFormula(dim.name, names));
        return sizes;
    }

private slots:
    void shapesAgreeWithARun_data() {
        QTest::addColumn<QString>("graph");
        row("LayerNormalization", "float[N,S,16] x, float[16] g", R"(
            y, m, d = LayerNormalization(x, g, g))");
        row("SimplifiedLayerNormalization", "float[N,S,16] x, float[16] g", R"(
            y = SimplifiedLayerNormalization(x, g))");
        row("SkipLayerNormalization", "float[N,S,16] x, float[16] g", R"(
            y, "", "", sum = com.microsoft.SkipLayerNormalization(x, x, g, g))");
        row("EmbedLayerNormalization", "int32[N,S] ids, float[9,16] e, float[16] g", R"(
            y, m = com.microsoft.EmbedLayerNormalization(ids, "", e, e, "", g, g, ids))");
        row("Attention", "float[N,S,16] x, float[16,24] w, float[24] b, float[2,N,2,P,4] past", R"(
            y, present = com.microsoft.Attention<num_heads = 2>(x, w, b, "", past))");
        row("Attention with wider values", "float[N,S,16] x, float[16,28] w, float[28] b", R"(
            y = com.microsoft.Attention<num_heads = 2, qkv_hidden_sizes = [8,8,12]>(x, w, b))");
        row("QAttention", "uint8[N,S,16] q, uint8[16,24] w, float[24] b", R"(
            y = com.microsoft.QAttention<num_heads = 2>(q, w, b, s, s))");
        row("MultiHeadAttention", "float[N,S,16] x, float[N,2,P,8] past", R"(
            y, k, v = com.microsoft.MultiHeadAttention<num_heads = 2>(x, x, x, "", "", "", past, past))");
        row("MultiHeadAttention across", "float[N,S,16] x, float[N,P,16] k, float[N,P,6] v", R"(
            y = com.microsoft.MultiHeadAttention<num_heads = 2>(x, k, v))");
        row("GroupQueryAttention", "float[1,S,64] x, float[1,2,P,8] past, float[P] old, float[S] new", R"(
            all = Concat<axis = 0>(old, new) size = Shape(all) total = Cast<to = 6>(size) last = Sub(total, one)
            y, k, v = com.microsoft.GroupQueryAttention<num_heads = 4, kv_num_heads = 2>(x, "", "", past, past,
            last, total))");
        row("RotaryEmbedding", "float[N,S,16] x, int64[N,S] at, float[9,4] t", R"(
            y = com.microsoft.RotaryEmbedding(x, at, t, t))");
        row("Gelus", "float[N,S,16] x, float[16] b", R"(
            a = com.microsoft.BiasGelu(x, b) c = com.microsoft.FastGelu(a) y = com.microsoft.QuickGelu(c))");
        row("FusedMatMul", "float[S,N,16] a, float[N,P,16] b", R"(
            y = com.microsoft.FusedMatMul<transBatchA = 1, transB = 1>(a, b))");
        row("FusedGemm", "float[16,N] a, float[16,5] b", R"(
            y = com.microsoft.FusedGemm<transA = 1, activation = "Relu">(a, b))");
        row("FusedConv", "float[N,3,H,W] p, float[5,3,3,3] w", R"(
            y = com.microsoft.FusedConv<strides = [2,1], activation = "Relu">(p, w))");
        row("MatMulNBits", "float[N,S,16] x, uint8[5,1,8] w, float[5] scales", R"(
            y = com.microsoft.MatMulNBits<K = 16, N = 5, bits = 4, block_size = 16>(x, w, scales))");
        row("MatMulBnb4", "float[N,S,16] x, uint8[40] w, float[5] scales", R"(
            y = com.microsoft.MatMulBnb4<K = 16, N = 5, block_size = 16, quant_type = 1>(x, w, scales))");
        row("GatherBlockQuantized", "int64[N,S] ids, uint8[9,16] t, float[9,2] scales", R"(
            y = com.microsoft.GatherBlockQuantized<block_size = 16>(t, ids, scales))");
        row("DynamicQuantizeMatMul", "float[N,S,16] x, uint8[16,5] w", R"(
            y = com.microsoft.DynamicQuantizeMatMul(x, w, s))");
        row("MatMulIntegerToFloat", "uint8[N,S,16] q, uint8[16,5] w", R"(
            y = com.microsoft.MatMulIntegerToFloat(q, w, s, s))");
        row("DynamicQuantizeLSTM", "float[N,S,16] x, uint8[1,16,12] w, uint8[1,3,12] r, float[1] ws, uint8[1] wz", R"(
            y, h, c = com.microsoft.DynamicQuantizeLSTM<hidden_size = 3>(x, w, r, "", "", "", "", "", ws, wz,
            ws, wz))");
        row("QuantizeLinear", "float[N,S,16] x", R"(
            a = com.microsoft.QuantizeLinear(x, s, z) y = com.microsoft.DequantizeLinear(a, s, z))");
        row("QGemm", "uint8[N,16] a, uint8[5,16] b", R"(
            y = com.microsoft.QGemm<transB = 1>(a, s, z, b, s, z) r = com.microsoft.QGemm<transB = 1>(a, s, z,
            b, s, z, "", s, z))");
        row("QLinearConv", "uint8[N,H,W,3] p, uint8[5,3,3,2] w", R"(
            y = com.microsoft.QLinearConv<channels_last = 1>(p, s, z, w, s, z, s, z))");
        row("QLinearAdd", "uint8[N,S,16] q, uint8[P,1,1,1] b", R"(
            y = com.microsoft.QLinearAdd(q, s, z, b, s, z, s, z))");
        row("QLinearAveragePool", "uint8[N,H,W,3] p", R"(
            y = com.microsoft.QLinearAveragePool<channels_last = 1, kernel_shape = [2,3], strides = [2,2]>(p, s,
            z, s, z))");
        row("QLinearGlobalAveragePool", "uint8[N,H,W,3] p", R"(
            y = com.microsoft.QLinearGlobalAveragePool(p, s, z, s, z))");
        row("QLinearConcat", "uint8[N,S,16] q, uint8[N,P,16] b", R"(
            y = com.microsoft.QLinearConcat<axis = 1>(s, z, q, s, z, b, s, z))");
        row("QLinearWhere", "uint8[N,S,16] q, bool[P,1,1,1] c", R"(
            y = com.microsoft.QLinearWhere(c, q, s, z, q, s, z, s, z))");
        row("NhwcMaxPool", "uint8[N,H,W,3] p", R"(
            y = com.microsoft.NhwcMaxPool<kernel_shape = [3,2]>(p))");
        row("Scaler", "float[N,2] x", R"(
            a = ai.onnx.ml.Scaler<offset = [0.0], scale = [2.0]>(x) b = ai.onnx.ml.Imputer<imputed_value_floats
            = [1.0]>(a) y = ai.onnx.ml.Normalizer<norm = "L1">(b))");
        row("LinearRegressor", "float[N,1] x", R"(
            y = ai.onnx.ml.LinearRegressor<coefficients = [1.0,2.0], intercepts = [0.0,0.0], targets = 2>(x))");
        row("SVMClassifier", "float[N,1] x", R"(
            y, scores = ai.onnx.ml.SVMClassifier<classlabels_ints = [0,1], coefficients = [1.0,2.0], rho =
            [0.0], support_vectors = [1.0,2.0], vectors_per_class = [1,1], kernel_params = [1.0,0.0,3.0]>(x))");
        row("FeatureVectorizer", "float[N,2] x", R"(
            y = ai.onnx.ml.FeatureVectorizer<inputdimensions = [2,2]>(x, x))");
        row("ArrayFeatureExtractor", "float[3] x, int64[N,1] at", R"(
            y = ai.onnx.ml.ArrayFeatureExtractor(x, at))");
    }

    void shapesAgreeWithARun() {
        QFETCH(const QString, graph);
        const Model model = modelOf(graph, 16, 8, R"(, "com.microsoft" : 1, "ai.onnx.ml" : 1)");
        const TypeTable types = inferTypes(model, job());
        NamedValues inputs;
        for (const ValueInfo& input : model.graph->inputs)
            inputs.push_back({input.name, {.array = zeros(input.type.element, sizesOf(input.type))}});
        for (const NodePtr& node : model.graph->nodes) {
            for (const std::string& output : node->outputs) {
                if (output.empty())
                    continue;
                const Array real = computed(model, inputs, output);
                const Type& type = types.typeOf(model.graph->id, output);
                QVERIFY2(type.hasRank() && sizesOf(type) == real.dims && type.element == real.type,
                         qPrintable(
                             formatMessage("%1 is %2, inferred as %3", output, shapeText(real.dims), typeText(type))));
            }
        }
    }

    void schemasAndRecordsAgree() {
        const Opsets opsets{{"", 16}, {"com.microsoft", 1}, {"com.microsoft.nchwc", 1}};
        const SchemaTable schemas(opsets, job());
        for (const NamedOperator& named : allOperators()) {
            if (!named.domain.starts_with(microsoftDomain))
                continue;
            const OperatorSchema* schema = schemas.find(opsets, named.domain, named.opType);
            QVERIFY2(schema && schema->isContrib && !schema->doc.empty(), named.opType.c_str());
            QVERIFY2(named.info->inputs.size() == schema->inputs.size() || named.info->inputs.back().isVariadic,
                     named.opType.c_str());
            QVERIFY(familyOf({.opType = named.opType, .domain = std::string(named.domain)}) != Family::Custom);
        }
        QCOMPARE(schemas.find(opsets, microsoftDomain, "GroupQueryAttention")->inputs.at(5).name, "seqlens_k");
    }

    void layerNormalizationIsStandardFromOpset17() {
        for (const int64_t version : {16, 17}) {
            const Opsets opsets{{"", version}};
            QCOMPARE(SchemaTable(opsets, job()).find(opsets, "", "LayerNormalization")->isContrib, version < 17);
        }
    }

    void everyFloatOfAnExportHasAShape() {
        REQUIRE_CORPUS();
        for (const char* name : {"genai_int4", "bert_fused", "bert_int8", "cnn_qdq", "gpt2_past"}) {
            const Model model = loadModel(corpusFolder() + "/producers/" + name + ".onnx");
            const Analysis analysis = analyze(model, job());
            QCOMPARE(countOf(analysis.problems, Severity::Error), 0);
            for (const NodePtr& node : model.graph->nodes) {
                const Type& type = analysis.types.typeOf(model.graph->id, node->firstOutput());
                const bool isComplete = type.hasRank() && std::ranges::none_of(type.dims(), &Dim::isUnknown);
                QVERIFY2(type.isTensor() && (isComplete || !isFloat(type.element)), node->label().c_str());
            }
        }
    }
};

const bool contribShapesSuite = registerSuite<ContribShapesTest>("contrib_shapes");

} // namespace graft::test

#include "contrib_shapes_test.moc"
