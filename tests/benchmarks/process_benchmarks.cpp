#include "model/io/save.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/synthetic.h"

#include <QDir>

#include <unistd.h>

namespace graft::bench {
namespace {

using test::Folder;

QString costText(const Cost& cost) {
    return QString::asprintf("%.2f s, %.0f MB", cost.seconds, cost.megabytes);
}

QString ratioText(double ratio) {
    return QString::asprintf("%.2f times", ratio);
}

Cost costOfOpening(const QString& path, int runs = 7, const QStringList& more = {}) {
    const Folder folder;
    return costOf(test::graftProgram(),
                  QStringList{path, "--expand-all", "--screenshot", folder.path("window.png")} + more, runs);
}

/// Layers of 16 MB each.
Model heavyModel(int layers) {
    constexpr int64_t width = 1 << 20;
    const Blob bytes(Array::ofFloats({4, width}, std::vector<float>(4 * width, 1e-3F)).bytes);
    return test::layeredModel(layers, width, [&](int) { return Blob(bytes); });
}

} // namespace

void benchmarkOpening() {
    for (const char* name : {"bert_2l", "gpt2_12l", "llama_32l", "llama_80l"})
        report(formatMessage("Start to picture, `%1`", name), costText(costOfOpening(test::corpusModel(name))));
    report("Start to picture, shapes and check, `llama_80l`",
           costText(costOfOpening(test::corpusModel("llama_80l"), 5, {"--settle"})));
}

void benchmarkAgainstDot() {
    const Folder folder;
    const QString model = test::corpusModel("gpt2_12l");
    costOf(test::graftProgram(), {"render", model, "--expand-all", "-o", folder.path("blocks.dot")}, 1);
    // Without clusters, which would slow dot down further.
    costOf("gvpr",
           {"-o", folder.path("flat.dot"), R"(BEG_G{$O=graph("flat","D")} N{clone($O,$)} E{clone($O,$)})",
            folder.path("blocks.dot")},
           1);
    const double dot = costOf("dot", {"-Tplain", folder.path("flat.dot")}, 1).seconds;
    report("One call of `dot`, `gpt2_12l`", QString::asprintf("%.1f s, ", dot) +
                                                ratioText(dot / costOfOpening(model).seconds) +
                                                " Graft's start to picture");
}

void benchmarkScaling() {
    const Folder folder;
    const auto compare = [&](const char* kind, const std::function<Model(int)>& make) {
        const Cost small = costOfOpening(folder.save("small.onnx", make(20'000)), 3);
        const Cost large = costOfOpening(folder.save("large.onnx", make(200'000)), 3);
        report(formatMessage("Start to picture, 20,000 nodes %1", kind), costText(small));
        report(formatMessage("Start to picture, 200,000 nodes %1", kind),
               formatMessage("%1: %2 the time, %3 the memory", costText(large),
                             ratioText(large.seconds / small.seconds), ratioText(large.megabytes / small.megabytes)));
    };
    compare("in layers", [](int nodes) { return test::layeredModel(nodes / 10); });
    compare("wired at random", [](int nodes) { return test::randomModel(nodes, 1); });
    report("Start to picture, 5,000 parallel branches",
           costText(costOfOpening(folder.save("wide.onnx", test::wideModel(5000)), 3)));
}

void benchmarkCellEdits() {
    const Folder folder;
    const QString path = folder.save("model.onnx", heavyModel(3));
    for (const int count : {100, 1000}) {
        QStringList steps;
        for (int i = 0; i < count; ++i)
            steps << formatMessage(
                R"({"pass": "set-cell", "name": "model.layers.0.weight", "index": [0, %1], "value": 2})", i);
        const QString recipe =
            folder.write("cells.json", formatMessage(R"({"steps": [%1]})", steps.join(u',')).toUtf8());
        report(formatMessage("`apply` with %1 `set-cell` steps on one weight", count),
               costText(costOf(test::graftProgram(), {"apply", path, recipe, "-o", folder.path("out.onnx")}, 3)));
    }
}

void benchmarkWeights() {
    {
        const Folder folder;
        const Cost tiny = costOfOpening(folder.save("tiny.onnx", test::layeredModel(64)), 15);
        const QString path = folder.save("heavy.onnx", heavyModel(64));
        sync();
        const Cost heavy = costOfOpening(path, 15);
        report(
            "Start to picture, 1.07 GB of embedded weights",
            formatMessage("%1: %2 the time with tiny ones", costText(heavy), ratioText(heavy.seconds / tiny.seconds)));
    }
    const Folder source;
    const Folder target;
    const QString path = source.save("model.onnx", heavyModel(180));
    const QString recipe = source.write("none.json", R"({"format_version": 1, "steps": []})");
    const auto clear = [&] {
        for (const QString& name : target.entries())
            QFile::remove(target.path(name));
        sync();
    };
    const Cost copy = costOf(
        "sh", {"-c", R"(cp --reflink=never "$0"/model.* "$1" && sync)", source.path("."), target.path(".")}, 5, clear);
    const Cost save = costOf(test::graftProgram(), {"apply", path, recipe, "-o", target.path("model.onnx")}, 5, clear);
    report("Saving 3.02 GB",
           formatMessage("%1: %2 `cp` and `sync`", costText(save), ratioText(save.seconds / copy.seconds)));
    report("Running that model", costText(costOf(test::graftProgram(), {"run", target.path("model.onnx")}, 1)));
}

} // namespace graft::bench
