#include "model/io/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/training.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

#include <csignal>

namespace graft::test {

/// A training's weights are not lost, and a failed one is no success.
class TrainedWeightsTest : public QObject {
    Q_OBJECT

    Outcome graft(const QString& call) const { return runGraft(call.split(u' '), folder_); }

    double lossOf(const QString& model) const {
        return graft(formatMessage("run %1 --data rows.csv --json", model))
            .json["outputs"][0]["values"][0]
            .toDouble(NAN);
    }

    /// Trains without end, and lets `interrupt` step in once there is a checkpoint. Returns the messages.
    QString interrupted(const QString& output, const std::function<void(pid_t)>& interrupt) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setEnvironment(QProcess::systemEnvironment() << "LANGUAGE=en" << "XDG_CONFIG_HOME=" + folder_.path());
        // A group of its own, as a terminal gives it.
        process.setChildProcessModifier([] { ::setpgid(0, 0); });
        process.start(graftProgram(),
                      {"train", "linear.onnx", "--data", "rows.csv", "--epochs", "2000000000", "-o", output});
        process.setReadChannel(QProcess::StandardError);
        process.waitForReadyRead(60'000);
        QTest::qSleep(2000);
        interrupt(static_cast<pid_t>(process.processId()));
        process.waitForFinished(60'000);
        const bool hasFailed = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 1;
        return hasFailed ? QString::fromUtf8(process.readAllStandardError()) : QString();
    }

    Folder folder_;

private slots:
    void initTestCase() {
        folder_.save("linear.onnx", applied(linearModel(), "add-loss"));
        folder_.write("rows.csv", "a,b,target\n1,0,1\n0,1,2\n1,1,3\n");
    }

    void whatIsTrainedIsSaidFirst() {
        const QString call = "train linear.onnx --data rows.csv -o out.onnx --freeze B";
        VERIFY_CONTAINS(graft(call).err, "Training 1 tensor with 2 parameters: 'W'.\nNot trained: 'B'.");
        const QJsonValue json = graft(call + " --json").json;
        QCOMPARE(json["trained"].toArray(), QJsonArray{"W"});
        QCOMPARE(json["frozen"].toArray(), QJsonArray{"B"});
    }

    void aLossThatGrowsIsAFailure() {
        const Outcome outcome =
            graft("train linear.onnx --data rows.csv -o worse.onnx --learning-rate 1 --epochs 10 --json");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.json["error"].toString(), "made the model worse: its loss went from 8.25 to");
        QCOMPARE(lossOf("worse.onnx"), 24.75);
    }

    void aDivergenceLeavesNoWorseWeights() {
        QCOMPARE(graft("train linear.onnx --data rows.csv -o wild.onnx --learning-rate 100").status, 1);
        QCOMPARE(lossOf("wild.onnx"), 24.75);
    }

    void ctrlCWritesTheWeightsSoFar() {
        VERIFY_CONTAINS(interrupted("stopped.onnx", [](pid_t graft) { ::kill(-graft, SIGINT); }),
                        "The weights are those of that step.");
        QVERIFY(lossOf("stopped.onnx") < 5);
    }

    void aDeadHelperLeavesTheCheckpoint() {
        VERIFY_CONTAINS(interrupted("rescued.onnx", [](pid_t graft) { ::kill(helperIds(graft).at(0), SIGKILL); }),
                        "The weights are those after step");
        QVERIFY(lossOf("rescued.onnx") < 10);
    }

    void weightsFollowEditsOrBringTheirModelBack() {
        const ModelPtr start = share(applied(linearModel(), "add-loss"));
        const TrainedWeights weights{{share(Tensor::fromArray("W", Array::ofFloats({2, 1}, {7, 8})))},
                                     {.inputs = {{"X", {"a", "b"}}}}};
        const auto keptOn = [&](const Model& edited) {
            return *applyStep(edited, weights.stepFor(edited, {start}, job()), Verification::Off, job()).model;
        };
        const Model renamed = keptOn(applied(applied(*start, "rename", R"({"from": "W", "to": "V"})"), "rename",
                                             R"({"from": "X", "to": "in"})"));
        QCOMPARE(renamed.graph->findInitializer("V")->toArray().numbers(), std::vector<double>({7, 8}));
        QCOMPARE(readDataRecord(renamed).inputs.at("in"), QStringList({"a", "b"}));

        // As after a fusion, W now stands for something else.
        const Model fused = applied(applied(*start, "fill-tensor", R"({"name": "W", "fill": "scale", "value": 2})"),
                                    "rename", R"({"from": "Y", "to": "Z"})");
        const Model restored = keptOn(fused);
        QCOMPARE(restored.graph->findInitializer("W")->toArray().numbers(), std::vector<double>({7, 8}));
        QVERIFY(restored.graph->findOutput("Y"));
    }
};

const bool trainedWeightsSuite = registerSuite<TrainedWeightsTest>("trained_weights");

} // namespace graft::test

#include "trained_weights_test.moc"
