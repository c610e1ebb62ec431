#include "model/diff/model_diff.h"
#include "model/measure/benchmark.h"
#include "model/measure/layer_errors.h"
#include "tests/support/deployed_models.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include <cmath>

namespace graft::test {

/// Benchmarks, and the error by layer.
class MeasuringTest : public QObject {
    Q_OBJECT

    static LayerErrors errorsBetween(const Model& reference, const Model& other) {
        return measureLayerErrors({reference}, {other}, {}, 8, job());
    }

    static const LayerError& layerNamed(const LayerErrors& errors, const std::string& value) {
        return errors.layers.at(std::ranges::find(errors.layers, value, &LayerError::value) - errors.layers.begin());
    }

    static Model convolution() {
        return modelOf(QString(R"(g (float[1, 2, 8, 8] x) => (float[1, 4, 6, 6] y) <float[4, 2, 3, 3] w = {%1}> {
            [layer] c = Conv (x, w) [activation] y = Relu (c) })")
                           .arg(randomList(72, 1)));
    }

private slots:
    void percentilesLieBetweenTheRuns() {
        const Benchmark benchmark{.milliseconds = {1, 2, 3, 4, 10}};
        QCOMPARE(benchmark.percentile(0.5), 3);
        QCOMPARE(benchmark.percentile(0.9), 7.6);
        QCOMPARE(benchmark.percentile(0), 1);
    }

    void aFusedKernelIsTracedBackToItsNodes() {
        const Benchmark benchmark =
            benchmarkModel(convolution(), {}, {.optimization = Optimization::All}, {.runs = 7, .warmUps = 3}, job());
        QCOMPARE(benchmark.milliseconds.size(), 7);
        QCOMPARE(benchmark.warmUps, 3);
        const auto kernel = std::ranges::find(benchmark.profile.kernels, "layer", &Profile::Kernel::name);
        QVERIFY(kernel != benchmark.profile.kernels.end());
        QCOMPARE(kernel->opType, "Conv");
        QCOMPARE(kernel->fused, std::vector<std::string>{"activation"});
    }

    void theOptimizedGraphComputesTheSame() {
        const Model optimized = optimizedModel(convolution(), {.optimization = Optimization::Extended}, job());
        QCOMPARE(countNodes(optimized, "Relu"), 0);
        const LayerErrors errors = measureLayerErrors(
            {convolution()}, {convolution(), {.optimization = Optimization::Extended}}, {}, 1, job());
        QVERIFY(layerNamed(errors, "y").sqnr > 100);
    }

    // Where the processor allows, the runtime keeps these in blocks of channels, and fuses the sum into one Conv.
    void theFullOptimizerIsComparedLayerByLayer() {
        const Model model = modelOf(QString(R"(g (float[1, 16, 4, 4] x) => (float[1, 16, 4, 4] y)
            <float[16, 16, 1, 1] u = {%1}, float[16, 16, 1, 1] v = {%2}, float[16, 16, 1, 1] w = {%3}> {
            a = Conv (x, u) b = Conv (x, v) sum = Add (a, b) joined = Relu (sum) y = Conv (joined, w) })")
                                        .arg(randomList(256, 1), randomList(256, 2), randomList(256, 3)));
        const LayerErrors errors =
            measureLayerErrors({model}, {model, {.optimization = Optimization::All}}, {}, 1, job());
        QVERIFY(layerNamed(errors, "joined").sqnr > 100);
        QVERIFY(errors.ranked().front()->blame() > 100);
    }

    void benchReportsWhatItsOptionsAskFor() {
        const Folder folder;
        const Outcome outcome = runGraft(
            {"bench", folder.save("m.onnx", convolution()), "--runs", "9", "--threads", "1", "--json"}, folder);
        QCOMPARE(outcome.json["runs"].toInt(), 9);
        QVERIFY(outcome.json["milliseconds"]["median"].toDouble() <= outcome.json["milliseconds"]["p90"].toDouble());
        QVERIFY(!outcome.json["nodes"].toArray().isEmpty());
        VERIFY_CONTAINS(runGraft({"bench", "m.onnx", "--runs", "0"}, folder).err, "at least 1");
    }

    // A factor of 1.1 leaves an error of a tenth, which is 20 dB. The exact Neg passes that on.
    void anOwnErrorIsToldFromAnInheritedOne() {
        const QString graph = "g (float[2, 4] x) => (float[2, 4] y) <float k = {%1}> { %2 = Mul (x, k) y = Neg (%2) }";
        const LayerErrors errors =
            errorsBetween(modelOf(graph.arg("1", "scaled")), modelOf(graph.arg("1.1", "renamed")));
        VERIFY_NONE(mismatch({layerNamed(errors, "scaled").sqnr, layerNamed(errors, "scaled").ownSqnr,
                              layerNamed(errors, "y").sqnr, layerNamed(errors, "y").cosine},
                             {20, 20, 20, 1}, 1e-4));
        QVERIFY(layerNamed(errors, "y").ownSqnr > 100);
    }

    void aPlantedFaultIsRankedFirst() {
        const Model model = denseStack(30);
        for (const int layer : {0, 17, 29}) {
            const Model faulty =
                applied(model, "set-cell", QString(R"({"name": "w%1", "index": [1, 2], "value": 2})").arg(layer));
            QCOMPARE(errorsBetween(model, faulty).ranked().front()->value, "h" + std::to_string(layer));
        }
    }

    // Steps of 1 round 0.25 and 1.25 by 0.25 each: 10 log₁₀(1.625 / 0.125).
    void aValueIsFoundBehindItsRounding() {
        const Folder folder;
        const Model plain = modelOf("g (float[N, 2] x) => (float[N, 2] y) { a = Abs (x) y = Neg (a) }");
        const Model rounded = modelOf(R"(g (float[N, 2] x) => (float[N, 2] y) <float s = {1}, uint8 z = {0}> {
            a = Abs (x) q = QuantizeLinear (a, s, z) d = DequantizeLinear (q, s, z) y = Neg (d) })");
        const LayerErrors errors =
            measureLayerErrors({plain}, {rounded}, {.data = {folder.write("x.csv", "0.25,1.25\n")}}, 8, job());
        VERIFY_NONE(mismatch({layerNamed(errors, "a").ownSqnr}, {10 * std::log10(13)}));
        QCOMPARE(diffModels(plain, rounded, job().task).countOf(DiffEntry::Kind::Changed), 0);
    }

    void modelsWithoutSharedValuesAreNamed() {
        const Model other = modelOf("g (int64[3] ids) => (int64[3] out) { out = Neg (ids) }");
        VERIFY_CONTAINS(refusalOf([&] { errorsBetween(convolution(), other); }), "share no values");
    }

    void diffListsTheLayersInTheirOrder() {
        const Folder folder;
        const Model model = denseStack(2);
        const Model faulty = applied(model, "set-cell", R"({"name": "w1", "index": [0, 0], "value": 2})");
        QStringList values;
        for (const auto& layer :
             runGraft({"diff", folder.save("a.onnx", model), folder.save("b.onnx", faulty), "--layers", "--json"},
                      folder)
                 .json["layers"]
                 .toArray())
            values << layer.toObject()["value"].toString();
        QCOMPARE(values.join(u' '), "h0 a0 h1 y");
    }
};

const bool measuringSuite = registerSuite<MeasuringTest>("measuring");

} // namespace graft::test

#include "measuring_test.moc"
