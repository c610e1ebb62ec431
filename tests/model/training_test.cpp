#include "model/io/atomic_file.h"
#include "model/io/load.h"
#include "model/io/npz.h"
#include "model/io/table.h"
#include "model/training/trainer.h"
#include "tests/support/oracle.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QTest>

#include <cmath>

namespace graft::test {

class TrainingTest : public QObject {
    Q_OBJECT

    static InputSource typed(const char* text) { return {.kind = InputSource::Kind::Typed, .text = text}; }

    static Model trained(const Model& model, const TrainSettings& settings) { return train(model, settings).model; }

    /// For y = x w from w = 2, on the one sample x = 1 with the label 0: the gradient is 2w.
    static double afterTwoSteps(Optimizer optimizer, Schedule schedule = Schedule::Constant) {
        const Model model = applied(
            modelOf("g (double[N,1] x) => (double[N,1] y) <double[1] w = {2}> { y = Mul(x, w) }", 11), "add-loss");
        return trained(model, {.inputs = {.sources = {{"x", typed("1")}, {"label", typed("0")}}},
                               .optimizer = optimizer,
                               .learningRate = 0.1,
                               .schedule = schedule,
                               .epochs = 2})
            .graph->findInitializer("w")
            ->toArray()
            .numberAt(0);
    }

    /// Of (XᵀX + I) w = Xᵀy, with the intercept last and without a penalty, by Gauss and Jordan.
    static std::vector<double> ridgeSolution(const Table& table) {
        const size_t count = table.columnCount();
        std::vector<std::vector<double>> system(count, std::vector<double>(count + 1));
        for (size_t row = 0; row < table.rowCount(); ++row) {
            const auto entry = [&](size_t column) {
                return column + 1 == count ? 1 : table.numberAt(row, std::min(column, count - 1));
            };
            for (size_t i = 0; i < count * (count + 1); ++i)
                system[i % count][i / count] += entry(i % count) * entry(i / count);
        }
        for (size_t i = 0; i + 1 < count; ++i)
            system[i][i] += 1;
        for (size_t pivot = 0; pivot < count; ++pivot) {
            for (size_t row = 0; row < count; ++row) {
                const double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
                for (size_t column = 0; column <= count; ++column)
                    system[row][column] -= factor * system[pivot][column];
            }
        }
        std::vector<double> solution(count);
        for (size_t i = 0; i < count; ++i)
            solution[i] = system[i][count] / system[i][i];
        return solution;
    }

    Outcome graft(const QString& call) const { return runGraft(call.split(u' '), folder_); }

    Folder folder_;

private slots:
    void initTestCase() {
        folder_.save("linear.onnx", applied(linearModel(), "add-loss"));
        folder_.write("rows.csv", "a,b,target\n1,0,1\n0,1,2\n1,1,3\n");
    }

    void optimizersAndSchedulesWorkedByHand() {
        VERIFY_NONE(mismatch({afterTwoSteps(Optimizer::Sgd), afterTwoSteps(Optimizer::Sgd, Schedule::Cosine),
                              afterTwoSteps(Optimizer::Sgd, Schedule::InverseScaling)},
                             {1.28, 1.44, 1.6 - 0.32 / std::pow(2, 0.25)}));
        // The momentum is 4 and then 3.6 + 2.48.
        VERIFY_NONE(mismatch({afterTwoSteps(Optimizer::Nesterov)}, {1.24 - 0.1 * (2.48 + 0.9 * 6.08)}));
        const auto adam = [](double first) {
            return (0.36 + 0.2 * first) / 0.19 / std::sqrt((0.015984 + 0.004 * first * first) / 0.001999);
        };
        VERIFY_NONE(mismatch({afterTwoSteps(Optimizer::Adam), afterTwoSteps(Optimizer::AdamW)},
                             {1.9 - 0.1 * adam(1.9), 1.898 * 0.999 - 0.1 * adam(1.898)}));
    }

    void frozenWeightsAndExports() {
        const Outcome outcome = graft("train linear.onnx --data rows.csv -o out.onnx --freeze B --epochs 300 "
                                      "--learning-rate 0.2 --without-loss --export-step step.onnx --json");
        QCOMPARE(outcome.err, "");
        const Model model = loadModel(folder_.path("out.onnx"));
        QCOMPARE(model.graph->inputs.size() + model.graph->nodes.size(), 3U);
        VERIFY_NONE(mismatch(model.graph->findInitializer("W")->toArray().numbers(), {2 / 3.0, 5 / 3.0}, 1e-4));
        // With X = [1, 2], W = 0 and the label 1.5, the gradient is −2 X.
        const Model step = loadModel(folder_.path("step.onnx"));
        VERIFY_NONE(fullCheckOf(step));
        VERIFY_NONE(
            mismatch(computed(step,
                              {floats("X", {1, 2}, {1, 2}), floats("label", {1, 1}, {1.5}), floats("W", {2, 1}, {0, 0}),
                               floats("learning_rate", {}, {0.1}, DataType::Float64)},
                              "W_next")
                         .numbers(),
                     {0.2, 0.4}));
    }

    void divergenceNamesItsNodeAndKeepsGoodWeights() {
        const Outcome outcome = graft("train linear.onnx --data rows.csv -o wild.onnx --learning-rate 100");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "'loss/");
        QVERIFY(
            std::isfinite(graft("run wild.onnx --data rows.csv --json").json["outputs"][0]["values"][0].toDouble(NAN)));
    }

    void badDataIsNamedBeforeTheFirstStep() {
        const Array rows = Array::ofFloats({2, 2}, {1, 2, 3, 4});
        const auto refusal = [this](const std::vector<NamedArray>& arrays, const QString& model = "linear") {
            folder_.write("data.npz", QByteArray::fromStdString(encodeNpz(arrays)));
            const Outcome outcome = graft(formatMessage("train %1.onnx --data data.npz -o never.onnx", model));
            return outcome.status == 2 && !folder_.entries().contains("never.onnx") ? outcome.err : QString();
        };
        VERIFY_CONTAINS(refusal({{"X", rows}}), "no values for the input 'label'");
        VERIFY_CONTAINS(refusal({{"X", rows}, {"label", Array::ofFloats({1, 1}, {1})}}),
                        "'X' has 2 rows, and 'label' has 1");
        folder_.save("classes.onnx",
                     applied(modelOf("g (float[N,2] X) => (float[N,2] y) <float[2] w = {1,1}> { y = Mul(X, w) }"),
                             "add-loss", R"({"score": "cross_entropy"})"));
        VERIFY_CONTAINS(refusal({{"X", rows}, {"label", Array::ofIntegers({2}, {0, 2})}}, "classes"),
                        "Row 2 of 'label' has the class 2");
    }

    void ridgeRegression() {
        REQUIRE_CORPUS();
        const QString data = corpusFolder() + "/data/diabetes.csv";
        const Model model = applied(loadModel(corpusModel("linear_matmul")), "add-loss", R"({"penalty": {"coef": 1}})");
        const auto solutionBy = [&](int64_t batch, double rate, int64_t epochs) {
            const Model result = trained(model, {.inputs = {.data = {data}},
                                                 .optimizer = Optimizer::Nesterov,
                                                 .learningRate = rate,
                                                 .schedule = batch < 442 ? Schedule::Cosine : Schedule::Constant,
                                                 .epochs = epochs,
                                                 .batchSize = batch});
            std::vector<double> weights = result.graph->findInitializer("coef")->toArray().numbers();
            weights.push_back(result.graph->findInitializer("intercept")->toArray().numberAt(0));
            return weights;
        };
        const std::vector<double> expected = ridgeSolution(Table(readFileBytes(data), {}));
        VERIFY_NONE(mismatch(solutionBy(442, 0.5, 500), expected, 1e-5));
        VERIFY_NONE(mismatch(solutionBy(34, 0.2, 200), expected, 1e-2));
    }

    void aConvolutionalNetworkLearnsTheDigits() {
        REQUIRE_CORPUS();
        folder_.save("cnn.onnx",
                     applied(loadModel(corpusModel("cnn_digits")), "add-loss", R"({"score": "cross_entropy"})"));
        const Outcome outcome =
            runGraft({"train", "cnn.onnx", "--data", corpusFolder() + "/data/digits.csv", "-o", "cnn.onnx",
                      "--optimizer", "nesterov", "--epochs", "15", "--validation", "0.2", "--json"},
                     folder_);
        QVERIFY2(outcome.json["epochs"][14]["validation_accuracy"].toDouble() >= 0.95,
                 qPrintable(outcome.out + outcome.err));
    }
};

const bool trainingSuite = registerSuite<TrainingTest>("training");

} // namespace graft::test

#include "training_test.moc"
