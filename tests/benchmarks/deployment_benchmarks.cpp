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
        for (int turn = 0; turn < 3; ++turn) {
            milliseconds[0].push_back(test::runGraft(arguments, folder).json["milliseconds"]["median"].toDouble());
            milliseconds[1].push_back(1000 * numberFromPython("ort_deploy.py", {"loop", real.filePath(model)}));
        }
        report("A run of " + model, QString::asprintf("`bench`: %.1f ms; a plain loop: %.1f ms",
                                                      median(milliseconds[0]), median(milliseconds[1])));
    }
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

    const QString model = real.filePath("resnet18/model.onnx");
    const QString data = real.filePath("fashion/train");
    const QString recipe = folder.write("quantize.json", R"({"format_version": 1, "steps": [{"pass": "quantize"}]})");
    const QString quantized = folder.path("int8.onnx");
    const Cost own = costOfOneRun({"apply", model, recipe, "--data", data, "-o", quantized}, folder.path("out"));
    const auto peerOn = [&](const char* samples) {
        return numberFromPython("ort_deploy.py", {"quantize", model, data, samples, folder.path("peer.onnx")});
    };
    report("Quantizing ResNet-18 with 2,000 pictures",
           QString::asprintf("Graft: %.1f s; quantize_static: %.1f s, or %.1f s on 64 of them", own.seconds,
                             peerOn("2000"), peerOn("64")));

    const QStringList photos{"--data", real.filePath("photos")};
    const Cost layers = costOfOneRun(QStringList{"diff", model, quantized, "--layers"} + photos, folder.path("out"));
    const auto megabytesOfRun = [&](const QString& path) {
        return costOfOneRun(QStringList{"run", path} + photos, folder.path("out")).megabytes;
    };
    report("Its error by layer",
           QString::asprintf("%.1f s and %.0f MB; a run of each model: %.0f and %.0f MB", layers.seconds,
                             layers.megabytes, megabytesOfRun(model), megabytesOfRun(quantized)));
}

} // namespace graft::bench
