#include "model/document/dropped_files.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/stage.h"
#include "tests/support/program.h"

#include <QDir>

namespace graft::bench {
namespace {

/// From the change of the inputs to the filled panel, less the model's own run.
void timeAnswers(const QString& title, Stage& stage, const std::function<void(InputSettings&, int round)>& change) {
    constexpr int rounds = 9;
    Document& document = stage.document();
    std::vector<double> overheads;
    std::vector<double> runs;
    for (int round = 0; round < rounds; ++round) {
        Stage::await([&] {
            return document.live().hasSettled() && !document.answers().isBusy() && !document.cardValues().isBusy();
        });
        const double seconds = secondsOf([&] {
            document.live().changeInputs([&](InputSettings& inputs) { change(inputs, round); });
            Stage::await([&] {
                return document.live().hasSettled() && document.answers().shown().report == document.live().report();
            });
        });
        runs.push_back(document.live().report()->trial.result.milliseconds / 1000);
        overheads.push_back(seconds - runs.back());
    }
    report(title, millisecondsText(overheads) + QString::asprintf(", beside a run of %.0f ms", 1000 * median(runs)));
}

void timeFramesWithThumbnails(Stage& stage) {
    Canvas& canvas = stage.canvas();
    std::vector<double> frames;
    for (const double zoom : {0.3, 0.5, 0.75, 1.0, 2.0}) {
        canvas.moveCamera([&](Camera& camera) { camera.show(canvas.graphLayout()->bounds.center(), zoom); });
        Stage::await([&] { return !stage.document().cardValues().isBusy(); });
        std::vector<double> atZoom(15);
        std::ranges::generate(atZoom, [&] { return secondsOf([&] { canvas.repaint(); }); });
        frames.push_back(median(atZoom));
    }
    report("A frame of ResNet-18 with thumbnails, over 5 zooms", millisecondsText(frames));
}

/// The same files so many times over, as links.
void linkCopies(const QDir& source, const QDir& target, int copies) {
    for (const QString& name : source.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        target.mkpath(name);
        for (const QFileInfo& file : QDir(source.filePath(name)).entryInfoList(QDir::Files)) {
            for (int copy = 0; copy < copies; ++copy)
                QFile::link(file.absoluteFilePath(),
                            target.filePath(formatMessage("%1/%2_%3", name, copy, file.fileName())));
        }
    }
}

} // namespace

void benchmarkSamples() {
    const QDir real(qEnvironmentVariable("GRAFT_REAL"));
    if (!real.exists("resnet18")) {
        report("Pictures and texts", "skipped, since GRAFT_REAL names no folder");
        return;
    }
    {
        Stage stage(real.filePath("resnet18/model.onnx"));
        stage.document().view().setColoring(Coloring::Outputs);
        stage.settle();
        const QFileInfoList photos = QDir(real.filePath("photos")).entryInfoList(QDir::Files);
        timeAnswers("From a dropped photo to ResNet-18's answer", stage, [&](InputSettings& inputs, int round) {
            inputs = withDropped(inputs, {photos.at(round % photos.size()).filePath()}, {}, *stage.document().model());
        });
        timeFramesWithThumbnails(stage);
    }
    Stage stage(real.filePath("sst2/model.onnx"));
    timeAnswers("From a typed text to DistilBERT's answer", stage, [](InputSettings& inputs, int round) {
        inputs.texts = {formatMessage("A fine film, in %1 parts.", round)};
    });
}

void benchmarkEvaluating() {
    const QDir real(qEnvironmentVariable("GRAFT_REAL"));
    if (!real.exists("fashion/test")) {
        report("Evaluating", "skipped, since GRAFT_REAL names no folder");
        return;
    }
    const auto costOn = [](const QString& model, const QString& data) {
        const Cost cost = costOf(test::graftProgram(), {"evaluate", model, "--data", data}, 1);
        return QString::asprintf("%.2f s, %.0f MB", cost.seconds, cost.megabytes);
    };
    const QString data = real.filePath("fashion/test");
    report("`evaluate` of ResNet-18 on 1,000 pictures", costOn(real.filePath("resnet18/model.onnx"), data));
    const double peer = numberFromPython("torch_evaluate.py", {data});
    report("A PyTorch loop over them, without its start",
           peer > 0 ? QString::asprintf("%.2f s", peer) : "not installed");
    const test::Folder tenfold;
    linkCopies(data, tenfold.path(), 10);
    report("`evaluate` of `cnn_digits` on 1,000 pictures", costOn(test::corpusModel("cnn_digits"), data));
    report("The same on 10,000", costOn(test::corpusModel("cnn_digits"), tenfold.path()));
}

} // namespace graft::bench
