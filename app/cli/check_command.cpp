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

QJsonObject problemJson(const ProblemGroup& group) {
    constexpr auto sources = std::to_array<const char*>({"structure", "checker", "inference", "runtime"});
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    const auto placeJson = [&](const Problem& member) {
        return QJsonObject{{"node", textOrNull(toQString(member.node))},
                           {"value", textOrNull(toQString(member.value))}};
    };
    QJsonArray places;
    for (const Problem& member : group.members)
        places << placeJson(member);
    const Problem& problem = group.first();
    return {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
            {"source", sources.at(static_cast<size_t>(problem.source))},
            {"message", problem.message},
            {"node", textOrNull(toQString(problem.node))},
            {"value", textOrNull(toQString(problem.value))},
            {"fix", textOrNull(problem.fixPass)},
            {"nonstandard", problem.isNonstandard},
            {"count", places.size()},
            {"places", places}};
}

QString problemLine(const ProblemGroup& group) {
    const Problem& problem = group.first();
    QStringList parts{problem.severity == Severity::Error ? Tr::tr("error") : Tr::tr("warning"), group.placeText(),
                      problem.message};
    parts.removeAll(QString());
    const QString line = printable(parts.join(": "));
    return problem.fixPass.isEmpty() ? line
                                     : formatMessage(Tr::tr("%1 The pass %2 fixes this."), line, problem.fixPass);
}

Report reportProblems(const Call& call) {
    constexpr auto states = std::to_array<const char*>({"valid", "nonstandard", "broken"});
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    const Analysis analysis = analyze(model, call.job);
    Problems problems = call.arguments.isSet("no-runtime")
                            ? analysis.problems
                            : allProblems(analysis, loadFailureOf(model, analysis, call));
    const Validity state = validityOf(problems);
    for (Problem& problem : problems) {
        if (problem.isNonstandard && call.arguments.isSet("strict"))
            problem.severity = Severity::Error;
    }
    Report report;
    QJsonArray json;
    for (const ProblemGroup& group : groupEqualProblems(problems)) {
        json << problemJson(group);
        report.lines << problemLine(group);
    }
    const bool isValid = countOf(problems, Severity::Error) == 0;
    report.json = {{"valid", isValid}, {"state", states.at(static_cast<size_t>(state))}, {"problems", json}};
    report.lines << validityText(problems);
    report.status = isValid ? ExitStatus::Success : ExitStatus::Failure;
    return report;
}

} // namespace

Command checkCommand() {
    return {"check",
            Tr::tr("Lists every problem of a model, each with its node or value."),
            {modelOperand()},
            runtimeOptions()
                << QCommandLineOption("no-runtime",
                                      Tr::tr("Skips loading the model in ONNX Runtime, which reads all weights."))
                << QCommandLineOption("strict", Tr::tr("Reports what only ONNX Runtime accepts as an error.")),
            reportProblems};
}

} // namespace graft::cli
