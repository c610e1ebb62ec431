#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/runtime/run_failure.h"
#include "model/verify/trial.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

std::optional<Problem> loadFailureOf(const Model& model, const Analysis& analysis, const Call& call) {
    const RuntimeOptions options = runtimeOptionsOf(call);
    const std::optional<Problem> failure = runModel(model, {}, {}, call.job, options).failure;
    return failure ? explainMissingKernel(*failure, model, analysis.types).value_or(*failure) : failure;
}

QJsonObject problemJson(const Problem& problem) {
    constexpr auto sources = std::to_array<const char*>({"structure", "checker", "inference", "runtime"});
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
            {"source", sources.at(static_cast<size_t>(problem.source))},
            {"message", problem.message},
            {"node", textOrNull(toQString(problem.node))},
            {"value", textOrNull(toQString(problem.value))},
            {"fix", textOrNull(problem.fixPass)}};
}

QString problemLine(const Problem& problem) {
    const QString line = printable((problem.severity == Severity::Error ? Tr::tr("error") : Tr::tr("warning")) + ": " +
                                   problem.textWithPlace());
    return problem.fixPass.isEmpty() ? line
                                     : formatMessage(Tr::tr("%1 The pass %2 fixes this."), line, problem.fixPass);
}

Report reportProblems(const Call& call) {
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    const Analysis analysis = analyze(model, call.job);
    const Problems problems = call.arguments.isSet("no-runtime")
                                  ? analysis.problems
                                  : allProblems(analysis, loadFailureOf(model, analysis, call));
    Report report;
    QJsonArray json;
    for (const Problem& problem : problems) {
        json << problemJson(problem);
        report.lines << problemLine(problem);
    }
    const bool isValid = countOf(problems, Severity::Error) == 0;
    report.json = {{"valid", isValid}, {"problems", json}};
    report.lines << validityText(problems);
    report.status = isValid ? ExitStatus::Success : ExitStatus::Failure;
    return report;
}

} // namespace

Command checkCommand() {
    return {"check",
            Tr::tr("Lists every problem of a model, each with its node or value."),
            {modelOperand()},
            runtimeOptions() << QCommandLineOption(
                "no-runtime", Tr::tr("Skips loading the model in ONNX Runtime, which reads all weights.")),
            reportProblems};
}

} // namespace graft::cli
