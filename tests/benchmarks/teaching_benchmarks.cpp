#include "model/document/playground.h"
#include "model/explain/explainer.h"
#include "model/files/model_file.h"
#include "model/passes/training/dense_network.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/stage.h"

#include <QDir>

namespace graft::bench {
namespace {

/// After a first time that is not counted.
double medianMillisecondsOf(const std::function<void()>& work) {
    work();
    std::vector<double> seconds(21);
    std::ranges::generate(seconds, [&] { return secondsOf(work); });
    return 1000 * median(seconds);
}

} // namespace

void benchmarkExplaining() {
    const QDir real(qEnvironmentVariable("GRAFT_REAL"));
    if (!real.exists("resnet18/model.onnx")) {
        report("Explanations", "skipped, since GRAFT_REAL names no folder");
        return;
    }
    const test::SharedHelpers helpers;
    const Job job = test::job();
    const Model model = openModel(real.filePath("resnet18/model.onnx"), job);
    const InputSettings inputs{.data = {real.filePath("photos/chelsea.png")}};
    const Feed feed = feedFor(model, inferTypes(model, job), inputs, job);
    Session plain(model, outputNames(*model.graph), {.purpose = RuntimeOptions::Purpose::Repeat});
    const double run = medianMillisecondsOf([&] { plain.run(feed.values, job); });
    Explainer explainer(model, {}, {.inputs = inputs}, job);
    const auto timeOf = [&](ExplainMethod method) {
        return medianMillisecondsOf([&] { explainer.explain(feed, 0, {method}, job); });
    };
    const double gradCam = timeOf(ExplainMethod::GradCam);
    report("A second Grad-CAM of ResNet-18",
           QString::asprintf("%.0f ms, or %.2f runs of %.0f ms", gradCam, gradCam / run, run));
    const double saliency = timeOf(ExplainMethod::Saliency);
    report("Its saliency", QString::asprintf("Graft: %.0f ms; PyTorch: %.0f ms", saliency,
                                             1000 * numberFromPython("torch_saliency.py", {})));
}

void benchmarkPlayground() {
    std::unique_ptr<Document> document = startOpening({playgroundModelPath.toString()});
    Playground& playground = *new Playground({PointShape::Spiral}, *document);
    Stage stage(std::move(document));
    for (const Sizes& layers : {Sizes{8, 8}, Sizes{16, 16, 16}}) {
        playground.build({layers});
        stage.settle();
        int frames = 0;
        bool isNew = false;
        const QObject receiver;
        QObject::connect(&playground, &Playground::redrawn, &receiver, [&] { isNew = true; });
        QObject::connect(&stage.canvas(), &Canvas::painted, &receiver,
                         [&] { frames += std::exchange(isNew, false) ? 1 : 0; });
        const double seconds = secondsOf([&] {
            playground.train();
            Stage::await([&] { return !stage.document().training().isUnderWay(); });
        });
        report("The playground on a spiral, with the layers " + shapeText(layers),
               QString::asprintf(
                   "%.1f frames a second, and %.0f %% of the held-out points right", frames / seconds,
                   100 * stage.document().training().progress().epochs.back().validation.value().accuracy.value()));
    }
}

} // namespace graft::bench
