#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

namespace graft::bench {
namespace {

/// Each Reshape has the batch of 1 baked in, and takes the result of the one before.
Model chainOfReshapes(int count) {
    QString nodes;
    for (int i = 0; i < count; ++i)
        nodes += formatMessage("v%1 = Reshape(v%2, %3)\n", i + 1, i, i % 2 == 0 ? "split" : "flat");
    return test::modelOf(
        formatMessage("g (float[1,8] v0) => (float[1,8] v%1) <int64[3] split = {1,2,4}, int64[2] flat = {1,8}> { %2 }",
                      count, nodes));
}

} // namespace

void benchmarkSettingShapes() {
    const test::SharedHelpers helpers;
    const test::Folder folder;
    const QString recipe = folder.write(
        "batch.json", R"({"format_version": 1, "steps": [{"pass": "set-shape", "input": "v0", "shape": ["N", 8]}]})");
    const auto costAt = [&](int count) {
        const QString model = folder.save("chain.onnx", chainOfReshapes(count));
        return costOf(test::graftProgram(), {"apply", model, recipe, "-o", folder.path("batched.onnx")}, 3);
    };
    const Cost small = costAt(1000);
    const Cost large = costAt(10'000);
    report("`set-shape` over 1,000 Reshapes", QString::asprintf("%.2f s, %.0f MB", small.seconds, small.megabytes));
    report("`set-shape` over 10,000 Reshapes",
           QString::asprintf("%.2f s, %.0f MB: %.2f times the time, %.2f times the memory", large.seconds,
                             large.megabytes, large.seconds / small.seconds, large.megabytes / small.megabytes));
}

} // namespace graft::bench
