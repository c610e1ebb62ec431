#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/base/pass_names.h"
#include "model/files/model_file.h"
#include "model/io/save.h"
#include "model/measure/benchmark.h"
#include "model/passes/apply.h"
#include "model/passes/recipe.h"
#include "model/training/deployment.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

QJsonObject stepJson(const AppliedStep& applied) {
    constexpr auto verdicts =
        std::to_array<const char*>({"not_applicable", "same", "different", "not_checked", "approximate"});
    QJsonObject json{{"pass", applied.step.pass},
                     {"notes", QJsonArray::fromStringList(applied.notes)},
                     {"changed", applied.change.changesModel},
                     {"verdict", verdicts.at(static_cast<size_t>(applied.verdict.kind))},
                     {"verdict_detail", applied.verdict.text}};
    if (applied.verdict.kind == Verdict::Kind::Same || applied.verdict.kind == Verdict::Kind::Approximate)
        json["largest_error"] = applied.verdict.largestError;
    return json;
}

std::vector<Step> recipeOf(const Call& call) {
    try {
        return readRecipe(call.operand(1));
    } catch (const Error& error) {
        throw CallError(error.message());
    }
}

/// A short look at what a quantization has gained and lost. `bench` and `evaluate` take more time for it.
void compareDeployments(Report& report, const Model& before, const Model& after, const PassEnvironment& environment,
                        const Job& job) {
    constexpr int64_t samples = 100;
    RuntimeOptions runtime = environment.runtime;
    runtime.optimization = Optimization::All;
    TextTable table{{{}}, {Tr::tr("Weights")}, {Tr::tr("Latency")}};
    for (const auto& [key, title, model] :
         {std::tuple("before", Tr::tr("Before"), &before), std::tuple("after", Tr::tr("After"), &after)}) {
        const Benchmark speed = benchmarkModel(*model, environment.inputs, runtime,
                                               {.runs = 7, .warmUps = 2, .profiles = false, .mostInOneBatch = 1}, job);
        const std::optional<SampledAccuracy> accuracy =
            accuracyAsDeployed(*model, environment.inputs, runtime, samples, job);
        QJsonObject json{{"weight_bytes", static_cast<qint64>(speed.weightBytes)},
                         {"milliseconds", speed.percentile(0.5)}};
        table[0] << title;
        table[1] << byteSizeText(speed.weightBytes);
        table[2] << durationText(speed.percentile(0.5));
        if (accuracy) {
            table.resize(4, {formatMessage(Tr::tr("Accuracy on %1 samples"), accuracy->samples)});
            table[3] << accuracy->text();
            json["accuracy"] = accuracy->share;
        }
        report.json[key] = json;
    }
    report.lines << section(Tr::tr("With the optimizer on"), table);
}

Report applyRecipe(const Call& call) {
    const QString output = call.outputPath();
    if (call.arguments.isSet("external-data") && isTextModelPath(output))
        throw Error(Tr::tr("Cannot write %1: only an .onnx file gets a data file."), output);
    const std::vector<Step> steps = recipeOf(call);
    if (!steps.empty())
        call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    checkSteps(steps);
    const bool verifies = !call.arguments.isSet("no-verify");
    const PassEnvironment environment{.inputs = inputSettingsOf(call, *model.graph),
                                      .runtime = runtimeOptionsOf(call),
                                      .allowsOutsideData = call.allowsOutsideData()};
    const std::vector<AppliedStep> applied =
        applySteps(model, steps, verifies ? Verification::On : Verification::Off, call.job, environment);

    Report report;
    report.messages = writeModel(
        applied.empty() ? model : *applied.back().model, output,
        {.externalData = call.arguments.isSet("external-data"), .compacts = call.arguments.isSet("compact")}, call.job);
    constexpr qsizetype maxWarnings = 5;

    const bool hasEdits = std::ranges::any_of(
        applied, [](const AppliedStep& step) { return step.verdict.kind == Verdict::Kind::NotApplicable; });
    const bool skipsCheck = applied.empty() || (!hasEdits && !verifies);
    for (const Problem& problem : skipsCheck ? Problems() : analyze(*applied.back().model, call.job).problems) {
        if (problem.severity == Severity::Error && report.messages.size() < maxWarnings)
            report.messages << printable(formatMessage(
                Tr::tr("Warning: the result was written, but it is not valid: %1"), problem.textWithPlace()));
    }
    QJsonArray json;
    for (const AppliedStep& step : applied) {
        json << stepJson(step);
        report.lines << formatMessage("%1. %2", json.size(), step.step.pass);
        for (const QString& note : step.notes + QStringList(step.verdict.text)) {
            if (!note.isEmpty())
                report.lines << "   " + printable(note);
        }
    }
    report.json = {{"steps", json}, {"output", output}};
    try {
        if (const auto step = std::ranges::find(steps, QString(pass_names::quantize), &Step::pass);
            verifies && step != steps.end())
            compareDeployments(report, step == steps.begin() ? model : *applied[step - steps.begin() - 1].model,
                               *applied[step - steps.begin()].model, environment, call.job);
    } catch (const Error& error) {
        report.messages << printable(formatMessage(Tr::tr("The speed was not measured. %1"), error.message()));
    }
    report.lines << formatMessage(Tr::tr("Wrote %1."), output);
    return report;
}

} // namespace

Command applyCommand() {
    return {"apply",
            Tr::tr("Applies a recipe's steps in order. If a step fails, nothing is written."),
            {modelOperand(), {"RECIPE", Tr::tr("A JSON file of steps.")}},
            QList<QCommandLineOption>{outputOption(Tr::tr("The model to write. It may be MODEL itself.")),
                                      {"no-verify", Tr::tr("Does not run the model before and after each rewrite.")},
                                      {"external-data", Tr::tr("Writes the weights to a data file beside OUT.")},
                                      {"compact", Tr::tr("Rewrites the data file without the bytes that this model no "
                                                         "longer uses. Older copies of the model need those.")}} +
                inputOptions() + runtimeOptions(),
            applyRecipe};
}

} // namespace graft::cli
