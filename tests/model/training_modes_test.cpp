// Training what people export besides plain float networks: recurrent, quantized, in training mode, or with strings.

#include "model/annotations/training_mode.h"
#include "model/graph/array_edit.h"
#include "model/io/load.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QTest>

namespace graft::test {

class TrainingModesTest : public QObject {
    Q_OBJECT

    static Model inTrainingMode(int opset) {
        return modelOf(
            formatMessage("g (float[N,1] x) => (float[N,1] y) <float[1] gain = {1}, float[1] bias = {0}, float[1] mean "
                          "= {0}, float[1] var = {1}, float ratio = {0.5}, bool on = {1}> {"
                          "%1(x, gain, bias, mean, var) y = Dropout(n, ratio, on) }",
                          opset < 14
                              ? "n, m, v, sm, sv = BatchNormalization<momentum = 0.5, epsilon = 0.0>"
                              : "n, m, v = BatchNormalization<momentum = 0.5, epsilon = 0.0, training_mode = 1>"),
            opset);
    }

    static TrainSettings withAdam(const QString& data, int64_t epochs) {
        return {.inputs = {.data = {corpusFolder() + data}},
                .optimizer = Optimizer::Adam,
                .learningRate = 0.01,
                .epochs = epochs,
                .batchSize = 32,
                .validation = 0.2};
    }

private slots:
    void dropoutsGradientHasItsOwnMask() {
        const Model model = applied(modelOf("g (float[N] x) => (float[N] loss) <float ratio = {0.75}, bool on = {1}> { "
                                            "loss = Dropout(x, ratio, on) }"),
                                    "add-gradients", R"({"wrt": ["x"]})");
        const RunResult result =
            runModel(model, {floats("x", {64}, std::vector<double>(64, 1))}, {"loss", "x_grad"}, job());
        const std::vector<double> kept = result.values.at(0).value.array.numbers();
        QCOMPARE(std::set(kept.begin(), kept.end()), std::set({0.0, 4.0}));
        VERIFY_NONE(mismatch(result.values.at(1).value.array.numbers(), kept));
    }

    /// The rows have the mean 4 and the variance 4, and the labels are their normal form.
    void runningStatisticsFollowTheData() {
        const Folder folder;
        const QString data = folder.write("d.csv", "x,label\n2,-1\n6,1\n");
        for (const int opset : {13, 17}) {
            const Trained trained = train(applied(inTrainingMode(opset), "add-loss"),
                                          {.inputs = {.data = {data}}, .learningRate = 1e-9, .epochs = 2});
            VERIFY_NONE(trained.failure +
                        mismatch({trained.weight("mean").at(0), trained.weight("var").at(0)}, {3, 3.25}));
        }
    }

    void oneStepMakesAnInferenceModel() {
        for (const int opset : {13, 17}) {
            QCOMPARE(nodesInTrainingMode(inTrainingMode(opset)).size(), 2U);
            const Model model = applied(inTrainingMode(opset), "inference-mode");
            QVERIFY(nodesInTrainingMode(model).empty());
            QCOMPARE(countNodes(model, "Dropout"), 0);
            VERIFY_NONE(fullCheckOf(model) +
                        mismatch(computed(model, {floats("x", {2, 1}, {2, 6})}, "y").numbers(), {2, 6}));
        }
    }

    void roundingPassesTheGradientAndSaturationDoesNot() {
        const Model model =
            applied(modelOf("g (float[2,2] x) => (float[2,2] loss) <float[2] s = {0.5, 0.01}, uint8[2] z = {0, 100}> {"
                            "q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z) loss = Mul(d, d) }"),
                    "add-gradients", R"({"wrt": ["x"]})");
        VERIFY_NONE(
            mismatch(computed(model, {floats("x", {2, 2}, {1.1, 2, -3, -0.5})}, "x_grad").numbers(), {2, 0, 0, -1}));
    }

    void aQuantizedWeightIsTunedAndStaysQuantized() {
        const Folder folder;
        const Model model = modelOf("g (float[N,1] x) => (float[N,1] y) <int8[1,1] w = {10}, float s = {0.1}, int8 z = "
                                    "{0}> { real = DequantizeLinear(w, s, z) y = MatMul(x, real) }");
        // No single step is as long as half a level.
        const Trained trained =
            train(applied(model, "add-loss"), {.inputs = {.data = {folder.write("d.csv", "x,label\n1,2.5\n-1,-2.5\n")}},
                                               .learningRate = 0.005,
                                               .epochs = 400});
        QCOMPARE(trained.model.graph->findInitializer("w")->type, DataType::Int8);
        VERIFY_NONE(trained.failure + mismatch(trained.weight("w"), {25}));
    }

    void aBlockNamesItsCauseAndThePassThatHelps() {
        REQUIRE_CORPUS();
        const Model model = applied(loadModel(corpusFolder() + "/producers/bert_int8.onnx"), "add-loss",
                                    R"({"score": "cross_entropy", "output": 0})");
        VERIFY_CONTAINS(refusalOf([&] { applied(model, "add-gradients"); }), "The pass dequantize");
        QVERIFY(applied(applied(model, "dequantize"), "add-gradients").graph->outputs.size() > 30);
        const Model picking =
            modelOf("g (float[N,2] x) => (float[N,1] loss) { [best] i = ArgMax<axis = 1>(x) loss = Cast<to = 1>(i) }");
        VERIFY_CONTAINS(refusalOf([&] { applied(picking, "add-gradients", R"({"wrt": ["x"]})"); }),
                        "ArgMax node 'best'. It picks an index");
    }

    void aPipelineWithStringsTrains() {
        REQUIRE_CORPUS();
        const ModelPtr model = applySteps(loadModel(corpusFolder() + "/faults/sk_ct.onnx"),
                                          readRecipe(corpusFolder() + "/faults/sk_ct.json"), Verification::On, job())
                                   .back()
                                   .model;
        TrainSettings settings = withAdam("/faults/mixed.csv", 10);
        settings.reinitializes = true;
        settings.learningRate = 0.1;
        QVERIFY(train(*model, settings).epochs.back().validation.value_or(Metrics()).accuracy > 0.9);
    }

    /// The export has three classes, so it gets a head for ten first.
    void aGruLearnsTheDigits() {
        REQUIRE_CORPUS();
        Model model = loadModel(corpusFolder() + "/producers/gru_digits.onnx");
        Graph graph = *model.graph;
        for (TensorPtr& tensor : graph.initializers) {
            if (Sizes dims = tensor->dims; tensor->name.starts_with("head.")) {
                dims[0] = 10;
                tensor = share(Tensor::fromArray(tensor->name, zeros(tensor->type, dims)));
            }
        }
        graph.outputs.at(0).type.shape = Shape{Dim::named("batch"), Dim::of(10)};
        model.graph = share(std::move(graph));
        const Trained trained =
            train(applied(model, "add-loss", R"({"score": "cross_entropy"})"), withAdam("/data/digits.csv", 50));
        const double accuracy = trained.epochs.back().validation.value_or(Metrics()).accuracy.value_or(0);
        QVERIFY2(accuracy >= 0.9, qPrintable(toQString(accuracy)));
    }
};

const bool trainingModesSuite = registerSuite<TrainingModesTest>("training_modes");

} // namespace graft::test

#include "training_modes_test.moc"
