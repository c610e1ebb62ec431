#include "model/graph/traversal.h"
#include "model/io/load.h"
#include "model/passes/apply.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

#include <QStandardPaths>

namespace graft::bench {

void benchmarkSimplifying() {
    const test::Folder folder;
    const QString recipe = folder.write("simplify.json", R"({"format_version": 1, "steps": [{"pass": "simplify"}]})");
    const QString output = folder.path("out.onnx");
    const auto measure = [&](const QString& name, const QString& program, const QStringList& arguments, int runs) {
        const double seconds = costOf(program, arguments, runs).seconds;
        int nodes = 0;
        forEachNode(loadModel(output), [&](const Node&) { ++nodes; });
        return formatMessage("%1: %2 nodes, %3 s", name, nodes, QString::number(seconds, 'f', 3));
    };
    for (const QString name : {"bert_2l", "shufflenet_batch1", "gpt2_12l", "llama_32l", "llama_80l"}) {
        const QString model = test::corpusModel(name);
        QStringList results{
            measure("Graft", test::graftProgram(), {"apply", model, recipe, "-o", output, "--no-verify"}, 7)};
        // Neither peer verifies unless asked to.
        for (const char* peer : {"onnxslim", "onnxsim"}) {
            if (const QString program = QStandardPaths::findExecutable(peer);
                !program.isEmpty() && name != u"llama_80l")
                results << measure(peer, program, {model, output}, 1);
        }
        report(formatMessage("`simplify` of `%1`", name), results.join("; "));
    }
}

void benchmarkGradients() {
    const test::SharedHelpers helpers;
    const Model llama = test::applied(loadModel(test::corpusModel("llama_32l")), "add-loss");
    std::vector<double> times(5);
    std::ranges::generate(
        times, [&] { return secondsOf([&] { applyStep(llama, {"add-gradients"}, Verification::On, test::job()); }); });
    report("`add-gradients` in `llama_32l`", millisecondsText(times));
}

} // namespace graft::bench
