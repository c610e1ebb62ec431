#include "model/io/json_file.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/program.h"

#include <QDir>

namespace graft::bench {
namespace {

void compareLatencies(const QDir& real, const test::Folder& folder) {
    for (const QString model : {"resnet18/model.onnx", "minilm/onnx/model.onnx"}) {
        QStringList arguments{"bench", real.filePath(model), "--json"};
        if (model.startsWith("minilm"))
            arguments << "--dim" << "sequence_length=128";
        std::array<std::vector<double>, 2> milliseconds;
        for (int turn = 0; turn < 9; ++turn) {
            milliseconds[0].push_back(test::runGraft(arguments, folder).json["milliseconds"]["median"].toDouble());
            milliseconds[1].push_back(1000 * numberFromPython("ort_deploy.py", {"loop", real.filePath(model)}));
        }
        report("A run of " + model, QString::asprintf("`bench`: %.1f ms; a plain loop: %.1f ms",
                                                      median(milliseconds[0]), median(milliseconds[1])));
    }
}

QJsonValue resultOf(const QStringList& arguments, const test::Folder& folder) {
    costOfOneRun(arguments + QStringList("--json"), folder.path("out"));
    return readJsonObject(folder.path("out"));
}

QString fineTunedResNet(const QDir& real, const test::Folder& folder) {
    const QString recipe = folder.write("head.json", R"({"format_version": 1, "steps": [
        {"pass": "replace-head", "classes": 10}, {"pass": "add-loss", "score": "cross_entropy"}]})");
    resultOf({"apply", real.filePath("resnet18/model.onnx"), recipe, "-o", folder.path("head.onnx")}, folder);
    resultOf({"train", folder.path("head.onnx"), "--data", real.filePath("fashion/train"), "--without-loss", "-o",
              folder.path("tuned.onnx")},
             folder);
    return folder.path("tuned.onnx");
}

void reportQuality(const QString& title, const QString& model, const QDir& real, const test::Folder& folder) {
    if (!QFile::exists(model)) {
        report(title, "not installed");
        return;
    }
    const double accuracy =
        resultOf({"evaluate", model, "--data", real.filePath("fashion/test")}, folder)["accuracy"].toDouble();
    const double latency = resultOf({"bench", model}, folder)["milliseconds"]["median"].toDouble();
    report(title, QString::asprintf("%.1f %% right, %.1f ms", 100 * accuracy, latency));
}

} // namespace

void benchmarkDeployment() {
    const QDir real(qEnvironmentVariable("GRAFT_REAL"));
    if (!real.exists("resnet18/model.onnx")) {
        report("Deployment", "skipped, since GRAFT_REAL names no folder");
        return;
    }
    const test::Folder folder;
    compareLatencies(real, folder);

    const QString model = fineTunedResNet(real, folder);
    const QString data = real.filePath("fashion/train");
    const QString recipe = folder.write("quantize.json", R"({"format_version": 1, "steps": [{"pass": "quantize"}]})");
    const QString quantized = folder.path("int8.onnx");
    const Cost own = costOfOneRun({"apply", model, recipe, "--data", data, "-o", quantized}, folder.path("out"));
    const auto peerOn = [&](const char* samples) {
        return numberFromPython("ort_deploy.py", {"quantize", model, data, samples, folder.path("peer.onnx")});
    };
    const double peerOnFew = peerOn("64");
    const double peerOnAll = peerOn("2000");
    report("Quantizing a fine-tuned ResNet-18 with 2,000 pictures",
           QString::asprintf("Graft: %.1f s; quantize_static: %.1f s, or %.1f s on 64 of them", own.seconds, peerOnAll,
                             peerOnFew));
    reportQuality("That model in float", model, real, folder);
    reportQuality("Quantized by Graft", quantized, real, folder);
    reportQuality("Quantized by quantize_static", folder.path("peer.onnx"), real, folder);

    const QStringList photos{"--data", real.filePath("photos")};
    const Cost layers = costOf(test::graftProgram(), QStringList{"diff", model, quantized, "--layers"} + photos, 3);
    const auto megabytesOfRun = [&](const QString& path) {
        return costOf(test::graftProgram(), QStringList{"run", path} + photos, 1).megabytes;
    };
    report("The error by layer of Graft's result",
           QString::asprintf("%.1f s and %.0f MB; a run of each model: %.0f and %.0f MB", layers.seconds,
                             layers.megabytes, megabytesOfRun(model), megabytesOfRun(quantized)));
}

} // namespace graft::bench
