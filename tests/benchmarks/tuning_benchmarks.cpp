#include "model/graph/array_edit.h"
#include "model/inputs/sample_set.h"
#include "model/io/json_file.h"
#include "model/io/npz.h"
#include "model/passes/training/fresh_weights.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>

namespace graft::bench {
namespace {

const QString crossEntropyStep = R"({"pass": "add-loss", "score": "cross_entropy", "output": 0})";
const QString adapterSteps =
    R"({"pass": "add-lora"}, {"pass": "add-loss", "score": "cross_entropy", "output": "logits", "label_from": "input_ids", "shift": true})";

/// Runs the program's own commands on the pretrained models.
class TuningBench {
public:
    bool isPossible(const QString& title) const {
        if (!real_.exists("fashion/test"))
            report(title, "skipped, since GRAFT_REAL names no folder");
        return real_.exists("fashion/test");
    }
    QString real(const QString& name) const { return real_.filePath(name); }
    const test::Folder& folder() const { return folder_; }

    void prepare(const QString& model, const QString& steps) {
        const QString recipe =
            folder_.write("recipe.json", formatMessage(R"({"format_version": 1, "steps": [%1]})", steps).toUtf8());
        run({"apply", model, recipe, "-o", emptied("ready.onnx")});
    }
    Cost train(const QString& data, const QString& options) {
        return run(QStringList{"train", folder_.path("ready.onnx"), "--data", data, "--threads", "2", "--without-loss",
                               "-o", emptied("tuned.onnx")} +
                   options.split(u' ', Qt::SkipEmptyParts));
    }
    double accuracyOn(const QString& data) {
        run({"evaluate", folder_.path("tuned.onnx"), "--data", data});
        return 100 * printed()["accuracy"].toDouble();
    }
    QJsonValue printed() const { return readJsonObject(folder_.path("printed.json")); }
    double secondsPerStep() const { return printed()["seconds"].toDouble() / printed()["steps"].toDouble(); }
    QString archive(const std::vector<NamedArray>& arrays) const {
        return folder_.write("data.npz", QByteArray::fromStdString(encodeNpz(arrays)));
    }

private:
    Cost run(const QStringList& arguments) {
        return costOfOneRun(arguments + QStringList("--json"), folder_.path("printed.json"));
    }
    QString emptied(const QString& name) const {
        QFile::remove(folder_.path(name));
        QFile::remove(folder_.path(name + ".data"));
        return folder_.path(name);
    }

    QDir real_{qEnvironmentVariable("GRAFT_REAL")};
    test::Folder folder_;
};

QString tuningCostText(const Cost& cost) {
    return cost.seconds > 0 ? QString::asprintf("%.2f s, %.0f MB", cost.seconds, cost.megabytes) : "not installed";
}

} // namespace

// The batches are those of torch_tuning.py.
void benchmarkTrainingSteps() {
    TuningBench bench;
    if (!bench.isPossible("Training steps"))
        return;
    const auto compare = [&](const QString& title, const QString& peer, const QString& data) {
        const double megabytes =
            bench.train(data, "--optimizer adam --learning-rate 1e-5 --batch-size 16 --epochs 8").megabytes;
        const QString own = "Graft: " + tuningCostText({bench.secondsPerStep(), megabytes});
        report(title, peer.isEmpty()
                          ? own
                          : own + "; PyTorch: " + tuningCostText(costFromPython("torch_tuning.py", {peer, "8"})));
    };
    Sizes labels = consecutive(0, 16);
    std::ranges::transform(labels, labels.begin(), [](int64_t row) { return row % 2; });
    const NamedArray label{"label", Array::ofIntegers({16}, labels)};
    const auto tokens = [](int64_t rows) {
        return std::vector<NamedArray>{{"input_ids", Array::ofIntegers({rows, 64}, consecutive(1000, rows * 64))},
                                       {"attention_mask", Array::ofIntegers({rows, 64}, Sizes(rows * 64, 1))}};
    };
    bench.prepare(bench.real("sst2/model.onnx"), crossEntropyStep);
    compare("A step of all of DistilBERT, 16 × 64 tokens", "sst2",
            bench.archive({tokens(16)[0], tokens(16)[1], label}));

    std::vector<float> pixels(size_t{16} * 3 * 224 * 224);
    for (size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = static_cast<float>(i % 251) / 125 - 1;
    bench.prepare(bench.real("resnet18/model.onnx"), crossEntropyStep);
    compare("A step of all of ResNet-18, 16 × 224²", "resnet18",
            bench.archive({{"image", Array::ofFloats({16, 3, 224, 224}, pixels)}, label}));

    bench.prepare(bench.real("smollm2_fp32/model.onnx"), adapterSteps);
    compare("A LoRA step of SmolLM2, 4 × 64 tokens", "lora", bench.archive(tokens(4)));
    bench.prepare(bench.real("smollm2_int4/model.onnx"), adapterSteps);
    compare("The same on 4-bit weights", {}, bench.archive(tokens(4)));
    bench.train(bench.real("quotes/test.csv"),
                "--optimizer adam --learning-rate 1e-3 --batch-size 4 --epochs 1 --validation 0.2");
    report("Its validation loss after an epoch on 80 quotes",
           QString::asprintf("from %.2f to %.2f", bench.printed()["before"]["loss"].toDouble(),
                             bench.printed()["after"]["loss"].toDouble()));
}

void benchmarkNewHeads() {
    TuningBench bench;
    if (!bench.isPossible("New heads"))
        return;
    const auto withoutSettings = [&](const QString& title, const QString& train, const QString& test) {
        const double seconds = bench.train(bench.real(train), {}).seconds;
        report(title, QString::asprintf("%.1f %% after %.1f s", bench.accuracyOn(bench.real(test)), seconds));
    };
    bench.prepare(bench.real("minilm/onnx/model.onnx"),
                  R"({"pass": "replace-head", "classes": 4}, )" + crossEntropyStep);
    withoutSettings("A head on MiniLM for the quotes, with no setting", "quotes/train.csv", "quotes/test.csv");
    bench.prepare(bench.real("resnet18/model.onnx"), R"({"pass": "replace-head", "classes": 10}, )" + crossEntropyStep);
    withoutSettings("A head on ResNet-18 for the clothes, with no setting", "fashion/train", "fashion/test");
    const QString data = bench.real("fashion/train");
    report("The same for 10 epochs, start to exit", tuningCostText(bench.train(data, "--epochs 10")));
    report("A PyTorch loop that caches the features, without its start",
           tuningCostText(costFromPython("torch_tuning.py", {"cached-head", data})));
    report("A plain PyTorch loop, without its start",
           tuningCostText(costFromPython("torch_tuning.py", {"head", data})));
}

void benchmarkTrainingMemory() {
    constexpr int64_t width = 1024;
    const test::SharedHelpers helpers;
    TuningBench bench;
    const QString data = bench.archive({{"h0", uniformWeights("x", DataType::Float32, {4, width}, 1)},
                                        {"label", zeros(DataType::Float32, {4, width})}});
    for (const int layers : {25, 250}) {
        QString nodes;
        for (int layer = 0; layer < layers; ++layer)
            nodes += formatMessage("h%1 = MatMul(h%2, w%2) ", layer + 1, layer);
        Model model =
            test::modelOf(formatMessage("g (float[N,%1] h0) => (float[N,%1] h%2) { %3 }", width, layers, nodes));
        Graph graph = *model.graph;
        for (int layer = 0; layer < layers; ++layer)
            addTrainableWeight(graph, model, "w" + std::to_string(layer),
                               uniformWeights("w", DataType::Float32, {width, width}, std::sqrt(3.0 / width), layer));
        model.graph = share(std::move(graph));
        bench.prepare(bench.folder().save("layers.onnx", model), R"({"pass": "add-loss"})");
        const double weights = layers * 4.0 * width * width / 1e6;
        QStringList results;
        for (const QString optimizer : {"sgd", "adam"}) {
            const double megabytes =
                bench.train(data, "--epochs 2 --learning-rate 1e-9 --optimizer " + optimizer).megabytes;
            results << optimizer + QString::asprintf(": %.0f MB, %.2f times", megabytes, megabytes / weights);
        }
        report(QString::asprintf("Training %.0f MB of weights", weights), results.join("; "));
    }
}

} // namespace graft::bench
