#include "model/graph/builder.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/program.h"
#include "tests/support/synthetic.h"

namespace graft::bench {
namespace {

enum class ChainStart : uint8_t { Input, Layer, Constant };

/// Each Add has a constant of its own. After a layer they are fused one by one, and after a constant folded.
Model chainOfConstantAdds(int length, ChainStart start) {
    Model model = test::modelOf("g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1,2,3,4}> {}");
    NamePool names(model);
    Builder b(names, opsetVersion(model.opsets), {});
    Builder::Value sum = start == ChainStart::Constant ? b.scalar(0.5, DataType::Float32) : "x";
    if (start == ChainStart::Layer)
        sum = b.op("Gemm", {sum, "w"});
    for (int i = 1; i <= length; ++i)
        sum = b.add(sum, b.scalar(1.0 / (i + 1), DataType::Float32));
    b.bind(b.mul(sum, "x"), "y");
    Graph graph = *model.graph;
    graph.nodes = b.takeNodes();
    model.graph = share(std::move(graph));
    return model;
}

/// Each function calls the one before it twice.
Model doublingFunctions(int levels) {
    const QString header = R"( <domain: "local", opset_import: ["" : 17, "local" : 1]> )";
    QString text = formatMessage("g (float[2] x) => (float[2] y) { y = local.F%1(x) }", levels) + header +
                   "F0 (a) => (b) { b = Neg(a) }";
    for (int level = 1; level <= levels; ++level)
        text += header + formatMessage("F%1 (a) => (c) { b = local.F%2(a) c = local.F%2(b) }", level, level - 1);
    return test::modelOf(text, 17, 8, R"(, "local" : 1)");
}

QStringList applyingCall(const test::Folder& folder, const Model& model, const QByteArray& step) {
    const QString recipe = folder.write("recipe.json", R"({"format_version": 1, "steps": [)" + step + "]}");
    return {"apply", folder.save("in.onnx", model), recipe, "-o", folder.path("out.onnx")};
}

void reportTenfoldRewrite(const QString& measure, const QByteArray& step, int size,
                          const std::function<Model(int)>& make) {
    const auto costAt = [&](int scaled) {
        const test::Folder folder;
        return costOf(test::graftProgram(), applyingCall(folder, make(scaled), step), 1);
    };
    const Cost small = costAt(size);
    const Cost large = costAt(10 * size);
    report(formatMessage(measure, formatMessage("%1 and %2", size, 10 * size)),
           QString::asprintf("%.2f and %.2f s, %.0f and %.0f MB", small.seconds, large.seconds, small.megabytes,
                             large.megabytes));
}

} // namespace

void benchmarkRewriteGrowth() {
    const test::SharedHelpers helpers;
    const QByteArray simplify = R"({"pass": "simplify", "verify": false})";

    for (const auto& [start, what] : {std::pair(ChainStart::Input, "an input"), std::pair(ChainStart::Layer, "a layer"),
                                      std::pair(ChainStart::Constant, "a constant")}) {
        reportTenfoldRewrite(QStringLiteral("`simplify` unchecked, %1 constant Adds after ") + what, simplify, 5'000,
                             [from = start](int length) { return chainOfConstantAdds(length, from); });
    }

    const test::Folder folder;
    const QStringList arguments = applyingCall(folder, doublingFunctions(30), simplify);
    test::Outcome outcome{};
    const double seconds = secondsOf([&] { outcome = test::runGraft(arguments, folder); });
    report("`simplify`, functions that expand to a billion nodes",
           QString::asprintf("Exit status %d after %.2f s", outcome.status, seconds));
}

void benchmarkVerdicts() {
    const test::SharedHelpers helpers;
    const QByteArray halve = R"({"pass": "convert-precision", "to": "float16"})";
    reportTenfoldRewrite("`convert-precision`, %1 nodes", halve, 2'000,
                         [](int nodes) { return test::layeredModel(nodes / 10); });

    reportTenfoldRewrite("`simplify`, %1 constant Adds after an input", R"({"pass": "simplify"})", 5'000,
                         [](int length) { return chainOfConstantAdds(length, ChainStart::Input); });

    constexpr int64_t width = 1 << 20;
    const Blob weight(Array::ofFloats({4, width}, std::vector<float>(4 * width, 1e-3F)).bytes);
    for (const int layers : {13, 130}) {
        const test::Folder folder;
        const Model model = test::layeredModel(layers, width, [&](int) { return Blob(weight); });
        const Cost rewrite = costOf(test::graftProgram(), applyingCall(folder, model, halve), 1);
        const Cost run = costOf(test::graftProgram(), {"run", folder.path("in.onnx")}, 1);
        report(formatMessage("`convert-precision`, %1 weights of 17 MB", layers),
               QString::asprintf("%.2f s, %.0f MB: %.2f times the memory of a run", rewrite.seconds, rewrite.megabytes,
                                 rewrite.megabytes / run.megabytes));
    }
}

} // namespace graft::bench
