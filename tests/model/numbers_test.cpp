#include "model/annotations/parameters.h"
#include "model/annotations/stored_weights.h"
#include "model/annotations/trainable.h"
#include "model/io/load.h"
#include "model/runtime/workload.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

/// Parameters, multiply-adds and memory, against numbers that are worked by hand.
class NumbersTest : public QObject {
    Q_OBJECT

    static int64_t parametersOf(const QString& graph) { return countParameters(contribModel(graph)).total; }
    static Model contribModel(const QString& graph) {
        Model model = modelOf(graph, 23, 10);
        model.opsets.push_back({"com.microsoft", 1});
        return model;
    }
    static Cost costOf(const QString& graph, const DimSizes& sizes = {}) {
        return measureWorkload(contribModel(graph), sizes, job()).cost;
    }
    static Model constantWeights() {
        return modelOf(R"(g (float[N,2] x) => (float[N,2] y) { w = Constant<value = float[2,2] {1,0.5,-0.5,1}>()
            k = Constant<value = float {2}>() m = MatMul(x, w) y = Mul(m, k) })");
    }

private slots:
    void scalesAndShapesAreNoParameters() {
        QCOMPARE(parametersOf(R"(g (float[N,2] x) => (float[M] y)
            <int8[2,3] q = {1,2,3,4,5,6}, float[3] s = {0.1,0.2,0.3}, int8[3] z = {0,0,0}, int64[1] flat = {-1}> {
            w = DequantizeLinear(q, s, z) m = MatMul(x, w) y = Reshape(m, flat) })"),
                 6);
    }

    void packedWeightsCountByTheirElements() {
        const QString graph = R"(g (float[N,16] x) => (float[N,1] y)
            <uint8[1,1,8] w = {1,2,3,4,5,6,7,8}, float[1] s = {0.1}> {
            y = com.microsoft.MatMulNBits<K = 16, N = 1, bits = 4, block_size = 16>(x, w, s) })";
        QCOMPARE(parametersOf(graph), 16);
        QCOMPARE(costOf(graph, {{"N", 3}}).total, Estimate{3 * 16});
    }

    void aTiedEmbeddingCountsOnce() {
        const QString graph = R"(g (int64[N] ids) => (float[N,3] y)
            <float[3,2] table = {0.1,0.2,0.3,0.5,0.7,0.4}, float[2,3] head = {%1}> {
            e = Gather(table, ids) y = MatMul(e, head) })";
        QCOMPARE(parametersOf(graph.arg("0.1,0.3,0.7,0.2,0.5,0.4")), 6);
        QCOMPARE(parametersOf(graph.arg("0.1,0.4,0.8,0.2,0.5,0.4")), 12);
    }

    void equalLayersCountTwiceButEqualBranchesOnce() {
        const QString layers = R"(<float[2,2] a%1 = {1,2,3,4}, float[2,2] b%1 = {1,2,3,4}> {
            t%1 = MatMul(x, a%1) y%1 = MatMul(t%1, b%1) })";
        const QString graph = "g (float[1,2] x, bool c) => (float[1,2] y) { y = If(c) <then_branch = p () => "
                              "(float[1,2] y1) " +
                              layers.arg(1) + ", else_branch = q () => (float[1,2] y2) " + layers.arg(2) + "> }";
        QCOMPARE(parametersOf(graph), 8);
        QCOMPARE(costOf(graph).total, Estimate{8});
    }

    void attentionCountsThePast() {
        const Model model = contribModel(R"(g (float[1,2,new,4] q, float[1,2,past,4] past_key,
            float[1,2,past,4] past_value) => (float[1,2,new,4] y, float[1,2,?,4] present_key,
            float[1,2,?,4] present_value) {
            y, present_key, present_value = Attention(q, q, q, "", past_key, past_value) })");
        const Workload workload = measureWorkload(model, {{"new", 3}, {"past", 5}}, job());
        QCOMPARE(workload.cost.total, Estimate{2 * 3 * 8 * (4 + 4)});
        QCOMPARE(workload.kvCacheBytes.value_or(Estimate()), Estimate{2 * (2 * 8 * 4) * 4});
    }

    void whatIsLeftOutIsNamed() {
        const Cost cost = costOf(R"(g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1,2,3,4}> {
            a = MatMul(x, w) b = com.microsoft.Unheard(a) y = MatMul(b, w) })");
        QCOMPARE(cost.total, Estimate::atLeast(4));
        QCOMPARE(cost.uncounted, std::set<std::string>({"MatMul", "com.microsoft.Unheard"}));
        QCOMPARE(cost.ofUnknownShape, std::set<std::string>({"MatMul"}));
    }

    void thePeakHoldsWhatIsStillNeeded() {
        const Model model =
            modelOf("g (float[N,4] x) => (float[N,4] y) { a = Relu(x) b = Neg(a) c = Exp(b) y = Add(c, x) }");
        QCOMPARE(measureWorkload(model, {{"N", 10}}, job()).peakActivationBytes, Estimate{3 * 10 * 4 * 4});
    }

    void weightsInConstantNodesCountAndTrain() {
        const Model model = constantWeights();
        QCOMPARE(countParameters(model).total, 4);
        QCOMPARE(trainableTensors(*withConstantWeightsLifted(model).graph), TensorNames{"w"});
        QCOMPARE(trainableTensors(*applied(model, "lift-constants").graph), TensorNames{"w"});
        QVERIFY(applied(applied(model, "add-loss"), "add-gradients").graph->findOutput("w_grad"));
    }

    void weightsInConstantNodesAreQuantized() {
        const Model quantized = applied(constantWeights(), "quantize-weights", R"({"min_elements": 1})");
        QCOMPARE(countNodes(quantized, "DequantizeLinear"), 1);
        QCOMPARE(countParameters(quantized).total, 4);
    }

    void theCountIsPyTorchs() {
        REQUIRE_CORPUS();
        QCOMPARE(countParameters(loadModel(corpusFolder() + "/producers/bert_dynamo.onnx")).total, 7442);
    }
};

const bool numbersSuite = registerSuite<NumbersTest>("numbers");

} // namespace graft::test

#include "numbers_test.moc"
