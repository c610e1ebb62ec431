#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/files/model_file.h"
#include "model/measure/benchmark.h"
#include "model/passes/json_values.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

void describeKernels(Report& report, const Profile& profile) {
    constexpr size_t maxListed = 15;
    double total = 0;
    for (const Profile::Kernel& kernel : profile.kernels)
        total += kernel.milliseconds;
    QJsonArray nodes;
    TextTable table;
    for (const Profile::Kernel& kernel : profile.kernels) {
        nodes << QJsonObject{{"name", toQString(kernel.name)},
                             {"op_type", toQString(kernel.opType)},
                             {"milliseconds", kernel.milliseconds},
                             {"runtime_op_type", toQString(kernel.runtimeOpType)},
                             {"fused", namesToJson(kernel.fused)}};
        if (table.size() < maxListed)
            table.push_back(
                {durationText(kernel.milliseconds),
                 formatMessage(Tr::tr("%1 %"), qRound(100 * kernel.milliseconds / std::max(total, 1e-9))),
                 toSingleLine(kernel.opType), toSingleLine(kernel.name, 70),
                 kernel.fused.empty() ? QString() : formatMessage(Tr::tr("with %1"), quotedList(kernel.fused, 2))});
    }
    report.json["nodes"] = nodes;
    report.lines << section(Tr::tr("The slowest nodes"), table);
}

Report bench(const Call& call) {
    const QString output = call.arguments.isSet("output") ? call.outputPath() : QString();
    const auto count = [&](const char* option) {
        return call.arguments.isSet(option) ? std::optional(countOf(call, option)) : std::nullopt;
    };
    const BenchmarkSettings settings{count("runs"), count("warmup")};
    if (settings.runs == 0)
        throw CallError(Tr::tr("--runs must be at least 1."));
    const Model model = call.openModel();
    RuntimeOptions runtime = runtimeOptionsOf(call);
    runtime.threads = static_cast<int>(std::min<int64_t>(count("threads").value_or(0), 1024));
    runtime.optimization = optimizationOf(call).value_or(Optimization::All);
    const Benchmark result = benchmarkModel(model, inputSettingsOf(call, *model.graph), runtime, settings, call.job);

    Report report{.messages = result.notes};
    QJsonObject milliseconds;
    TextTable table;
    for (const auto& [key, title, share] :
         {std::tuple("median", Tr::tr("Median"), 0.5), std::tuple("p90", Tr::tr("90 % within"), 0.9),
          std::tuple("p99", Tr::tr("99 % within"), 0.99), std::tuple("min", Tr::tr("Fastest"), 0.0)}) {
        milliseconds[key] = result.percentile(share);
        table.push_back({title, durationText(result.percentile(share))});
    }
    table.push_back({Tr::tr("Peak memory"), byteSizeText(result.peakBytes)});
    report.json = {{"milliseconds", milliseconds},
                   {"peak_bytes", static_cast<qint64>(result.peakBytes)},
                   {"runs", static_cast<qint64>(result.milliseconds.size())},
                   {"warmup", static_cast<qint64>(result.warmUps)}};
    report.lines << section(formatMessage(Tr::tr("%1 runs after %2 to warm up, on %3"), result.milliseconds.size(),
                                          result.warmUps, printable(result.inputsText)),
                            table);
    describeKernels(report, result.profile);
    if (!output.isEmpty()) {
        report.messages << writeModel(optimizedModel(model, runtime, call.job), output, {}, call.job);
        report.lines << formatMessage(Tr::tr("Wrote %1."), output);
    }
    return report;
}

} // namespace

Command benchCommand() {
    return {"bench",
            Tr::tr("Measures a model's latency and memory with the optimizer on, and lists its slowest nodes."),
            {modelOperand()},
            QList<QCommandLineOption>{
                {"runs", Tr::tr("The number of timed runs. By default, as many as take two seconds."), "N"},
                {"warmup", Tr::tr("The number of runs before those."), "N"},
                {"threads", Tr::tr("The number of threads; one for each core by default."), "N"},
                optimizationOption(Tr::tr("The level of the runtime's optimizer; all by default.")),
                outputOption(Tr::tr("Writes the graph that the runtime really runs."))} +
                inputOptions() + runtimeOptions(),
            bench};
}

} // namespace graft::cli
