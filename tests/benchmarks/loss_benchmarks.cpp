#include "model/inputs/feed.h"
#include "model/io/load.h"
#include "model/training/trainer.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/stage.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QSlider>

namespace graft::bench {

void benchmarkLossSlider() {
    const QDir real(qEnvironmentVariable("GRAFT_REAL"));
    if (!real.exists("resnet18")) {
        report("The Loss panel", "skipped, since GRAFT_REAL names no folder");
        return;
    }
    Stage stage(real.filePath("resnet18/model.onnx"));
    Document& document = stage.document();
    document.apply(test::stepOf("add-loss", R"({"score": "cross_entropy", "penalty": {"fc.weight": 0.01}})"));
    QWidget* window = stage.page().window();
    window->findChild<QAction*>("editLoss")->trigger();
    const auto awaitRun = [&](int steps) {
        Stage::await([&] { return document.history().count() == steps && document.live().report() != nullptr; });
    };
    awaitRun(1);
    std::vector<double> shown;
    std::vector<double> confirmed;
    std::vector<double> runs;
    for (int move = 1; move <= 9; ++move) {
        Stage::await([&] { return document.losses().gradientShareOf(0).has_value() && !document.losses().isBusy(); });
        runs.push_back(document.live().report()->trial.result.milliseconds / 1000);
        auto* slider = window->findChild<QSlider*>("factorSlider");
        auto* total = window->findChild<QLabel*>("lossTotal");
        slider->setSliderDown(true);
        shown.push_back(secondsOf([&, before = total->text()] {
            slider->setValue(move);
            Stage::await([&] { return total->text() != before; });
            total->parentWidget()->repaint();
        }));
        confirmed.push_back(secondsOf([&] {
            slider->setSliderDown(false);
            awaitRun(1 + move);
        }));
    }
    report("From a slider's move to the new loss, on ResNet-18",
           millisecondsText(shown) + QString::asprintf(", beside a run of %.0f ms", 1000 * median(runs)));
    report("From its release to the edited model's run", millisecondsText(confirmed));
}

void benchmarkRecurrentTraining() {
    constexpr int64_t batch = 32;
    const test::SharedHelpers helpers;
    const test::Folder folder;
    for (const auto& [steps, width] : {std::pair(28, 64), std::pair(100, 128), std::pair(50, 256)}) {
        const QString title = formatMessage("A step of an LSTM over %1 positions of width %2", steps, width);
        const double peer = numberFromPython(
            "torch_lstm.py", {folder.path("lstm.onnx"), toQString(batch), toQString(steps), toQString(width)});
        if (peer == 0) {
            report(title, "skipped, since PyTorch is not installed");
            continue;
        }
        const Model model =
            test::applied(loadModel(folder.path("lstm.onnx")), "add-loss", R"({"score": "cross_entropy"})");
        Dataset data{feedFor(model, inferTypes(model, test::job()), {.dims = {{"batch", batch}}}, test::job()).values,
                     {},
                     batch,
                     {},
                     {}};
        Trainer trainer(model, {.runtime = {.threads = 2}, .learningRate = 0.01, .batchSize = batch}, test::job(),
                        std::move(data));
        std::vector<double> times(25);
        std::ranges::generate(times, [&] { return secondsOf([&] { trainer.advance(1, test::job()); }); });
        report(title, QString::asprintf("Graft: %.1f ms; PyTorch: %.1f ms", 1000 * median(times), 1000 * peer));
    }
}

} // namespace graft::bench
