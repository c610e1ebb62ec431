#include "model/io/value_file.h"
#include "model/measure/layer_errors.h"
#include "model/passes/quantize/calibration.h"
#include "tests/support/deployed_models.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QJsonObject>
#include <QTest>

namespace graft::test {

/// The pass `quantize`.
class QuantizingTest : public QObject {
    Q_OBJECT

    static AppliedStep quantized(const Model& model, const QString& options = "{}") {
        const Folder folder;
        return applyStep(model, stepOf("quantize", options), Verification::On, job(),
                         {.inputs = {.data = {writeRandomTable(folder, 40, 4)}}});
    }

    static NamedValues row() { return {floats("x", {1, 4}, {0.3, -0.5, 0.2, 0.6})}; }

    static std::vector<double> scoresOf(const Model& model) {
        const std::vector<double> all = computed(model, row(), "y").numbers();
        return {all.begin() + 4, all.end()};
    }

private slots:
    void bothModesStayCloseToTheFloatModel() {
        const Model model = denseStack(3);
        for (const auto& [mode, marker] :
             {std::pair("static", "QuantizeLinear"), std::pair("dynamic", "MatMulInteger")}) {
            const Model result = *quantized(model, QString(R"({"mode": "%1"})").arg(mode)).model;
            VERIFY_NONE(fullCheckOf(result));
            QVERIFY(countNodes(result, marker) >= 3);
            QVERIFY(!result.graph->findInitializer("w1"));
            VERIFY_NONE(mismatch(computed(result, row(), "y").numbers(), computed(model, row(), "y").numbers(), 0.04));
        }
    }

    void anExcludedLayerKeepsItsWeight() {
        const Model result = *quantized(denseStack(3), R"({"exclude": ["/layer.1*"]})").model;
        QVERIFY(result.graph->findInitializer("w1") && !result.graph->findInitializer("w0"));
    }

    void aBatchNormalizationJoinsItsLayer() {
        const Model model = modelOf(R"(g (float[N, 4] x) => (float[N, 2] y)
            <float[4, 2] w = {0.5, -0.25, 0.125, 0.75, -0.5, 0.25, 1, 0.5}, float[2] gain = {2, 0.5},
             float[2] bias = {0.1, -0.2}, float[2] mean = {0.2, 0.1}, float[2] variance = {4, 0.25},
             float[2, 2] v = {1, 0.5, -0.5, 1}> {
            sums = Gemm (x, w) normal = BatchNormalization (sums, gain, bias, mean, variance) y = Gemm (normal, v) })");
        const AppliedStep step = quantized(model);
        QCOMPARE(countNodes(*step.model, "BatchNormalization"), 0);
        VERIFY_NONE(mismatch(computed(*step.model, row(), "y").numbers(), computed(model, row(), "y").numbers(), 0.04));
        // The layer is still known by its old output.
        QVERIFY(Calibration::fromJson(step.step.options[calibrationOption].toObject()).sensitivities.contains("sums"));
        VERIFY_CONTAINS(quantized(model, R"({"exclude": ["sums"]})").notes.join(u' '), "of 1 layer");
    }

    void scoresBesideCoordinatesAreSavedByDefault() {
        const Model model = detectorLikeModel();
        const Model ruined = *quantized(model, R"({"min_sqnr": 0})").model;
        QVERIFY(!mismatch(scoresOf(ruined), scoresOf(model), 0.2).isEmpty());
        QCOMPARE(measureLayerErrors({model}, {ruined}, {}, 8, job()).ranked().front()->node->name, "join");
        const AppliedStep saved = quantized(model);
        VERIFY_NONE(mismatch(scoresOf(*saved.model), scoresOf(model), 0.02));
        VERIFY_CONTAINS(saved.notes.join(u' '), "Concat 'join'");
    }

    void theStepIsReplayedWithoutTheData() {
        const AppliedStep first = quantized(denseStack(2));
        const AppliedStep again = applyStep(denseStack(2), first.step, Verification::Off, job());
        QCOMPARE(computed(*again.model, row(), "y").numbers(), computed(*first.model, row(), "y").numbers());
    }

    void anArrayLongerThanTheBatchIsReadRowByRow() {
        const Folder folder;
        std::vector<double> numbers(40, 0.5);
        numbers.back() = 8;
        writeValues({floats("x", {10, 4}, numbers)}, folder.path("rows.npz"));
        const Model fixed = applied(denseStack(1), "fix-dims", R"({"dims": {"N": 1}})");
        const AppliedStep step = applyStep(fixed, stepOf("quantize"), Verification::On, job(),
                                           {.inputs = {.data = {folder.path("rows.npz")}}});
        VERIFY_CONTAINS(step.notes.join(u' '), "on 10 sample");
        VERIFY_NONE(mismatch(step.model->graph->findInitializer("x_scale")->toArray().numbers(), {8.0 / 255}));
    }

    void badInputIsNamed() {
        VERIFY_CONTAINS(refusalOf([] { applied(denseStack(2), "quantize"); }), "'x' would be generated noise");
        VERIFY_CONTAINS(refusalOf([] { quantized(*quantized(denseStack(2)).model); }), "quantized already");
        VERIFY_CONTAINS(refusalOf([] { quantized(denseStack(2), R"({"exclude": ["nowhere"]})"); }), "nowhere");
        VERIFY_CONTAINS(refusalOf([] { quantized(modelOf("g (float[N, 4] x) => (float[N, 4] y) { y = Neg (x) }")); }),
                        "no layer");
    }
};

const bool quantizingSuite = registerSuite<QuantizingTest>("quantizing");

} // namespace graft::test

#include "quantizing_test.moc"
