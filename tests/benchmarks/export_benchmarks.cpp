#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

#include <QDirIterator>
#include <onnxruntime_cxx_api.h>

namespace graft::bench {
namespace {

/// Not those of a Python environment, which may lie in the same folder.
QStringList modelsIn(const QString& folder) {
    QStringList paths;
    QDirIterator found(folder, {"*.onnx"}, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (found.hasNext()) {
        if (const QString path = found.next(); !path.contains("/site-packages/"))
            paths << path;
    }
    paths.sort();
    return paths;
}

double secondsToFirstScreen(const QString& path) {
    const test::Folder folder;
    return costOf(test::graftProgram(), {path, "--screenshot", folder.path("window.png")}).seconds;
}

double secondsToLoadInTheRuntime(const QString& path) {
    const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
    Ort::SessionOptions options;
    options.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    std::vector<double> times(3);
    std::ranges::generate(
        times, [&] { return secondsOf([&] { const Ort::Session session(environment, qPrintable(path), options); }); });
    return median(times);
}

} // namespace

void benchmarkExports() {
    const QString folder = qEnvironmentVariable("GRAFT_REAL");
    if (folder.isEmpty()) {
        report("Pretrained exports", "skipped, since GRAFT_REAL names no folder");
        return;
    }
    const double smallest = secondsToFirstScreen(test::corpusModel("mlp_digits"));
    report("Start to first screen, `mlp_digits`", QString::asprintf("%.2f s", smallest));
    for (const QString& path : modelsIn(folder)) {
        const double picture = secondsToFirstScreen(path);
        report(formatMessage("`%1`", QDir(folder).relativeFilePath(path)),
               QString::asprintf("first screen %.2f s, %.2f times; `check` %.2f s; the runtime's own loading %.2f s",
                                 picture, picture / smallest, costOf(test::graftProgram(), {"check", path}, 3).seconds,
                                 secondsToLoadInTheRuntime(path)));
    }
}

} // namespace graft::bench
