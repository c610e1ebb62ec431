#include "app/cli/answer_collector.h"
#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "app/cli/value_json.h"
#include "model/graph/traversal.h"
#include "model/inputs/text_column.h"
#include "model/inspect/node_measurements.h"
#include "model/inspect/profile.h"
#include "model/inspect/value_summary.h"
#include "model/io/value_file.h"
#include "model/verify/comparison.h"
#include "model/verify/trial.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

/// Those of `--value` that are no outputs, each with the first graph that has it.
std::vector<std::pair<std::string, GraphId>> extraValuesOf(const Call& call, const Model& model) {
    if (!call.arguments.isSet("value"))
        return {};
    std::vector<std::string> known;
    std::unordered_map<std::string_view, GraphId> homes;
    forEachGraph(model, [&](const GraphSite& site) {
        forEachDefinition(*site.graph, [&](std::string_view name) {
            if (homes.emplace(name, site.graph->id).second)
                known.emplace_back(name);
        });
    });
    std::vector<std::pair<std::string, GraphId>> values;
    for (const QString& given : call.arguments.values("value")) {
        const std::string name = toStdString(given);
        if (!homes.contains(name))
            throw CallError(Tr::tr("The model has no value '%1'. %2"), name, nameHint(name, known));
        if (const std::pair value(name, homes[name]);
            !model.graph->findOutput(name) && std::ranges::count(values, value) == 0)
            values.push_back(value);
    }
    return values;
}

/// The cause is often a problem that the checker words better than the runtime does.
[[noreturn]] void failRun(const Model& model, const Problem& failure, const Job& job) {
    QStringList lines{Tr::tr("The model did not run.")};
    for (const Problem& problem : allProblems(analyze(model, job), failure)) {
        if (!problem.isNonstandard)
            lines << "  " + printable(problem.textWithPlace());
    }
    throw Error(lines.join(u'\n'));
}

void describeTerms(Report& report, const Trial& trial) {
    QJsonArray losses;
    for (const Loss& loss : trial.losses) {
        QJsonArray terms;
        TextTable table;
        for (const LossTerm& term : loss.terms()) {
            if (const RunValue* value = findValue(trial.result.values, term.value)) {
                QJsonObject json = valueJson({term.value, *value});
                json["title"] = term.title;
                terms << json;
                table.push_back({term.title, valueText(*value, 8)});
            }
        }
        losses << QJsonObject{{"name", toQString(loss.output)}, {"terms", terms}};
        report.lines << section(formatMessage(Tr::tr("Terms of the loss '%1'"), toSingleLine(loss.output)), table);
    }
    report.json["losses"] = losses;
}

/// Beside answers in words, the numbers would only be in the way.
void describeValues(Report& report, const NamedValues& values, bool printsNumbers) {
    QJsonArray outputs;
    for (const NamedValue& named : values) {
        outputs << valueJson(named);
        if (!printsNumbers)
            continue;
        const ValueSummary summary = summarize(named.value);
        TextTable rows;
        for (const QString& row : summary.rows)
            rows.push_back({row});
        const QString heading = toSingleLine(named.name) + ": " + typeText(summary.statistics.type);
        report.lines << (rows.empty() ? QStringList(heading) : section(heading, rows));
    }
    report.json["outputs"] = outputs;
}

QString sourceWord(Provenance::Kind kind) {
    return QStringList{"given", "derived", "assumed", "random"}.at(static_cast<int>(kind));
}

/// The ids of texts are few enough to show them all, and not only those of the first batch.
Feed withAllTexts(Feed feed, const Task& task) {
    constexpr int64_t maxTexts = 1000;
    const auto* texts = feed.samples ? feed.samples->find<TextColumn>() : nullptr;
    if (texts && !feed.samples->isBatchFixed && feed.samples->size <= maxTexts) {
        for (const NamedValue& all : texts->read(consecutive(0, feed.samples->size), feed.notes, task))
            *std::ranges::find(feed.values, all.name, &NamedValue::name) = all;
    }
    return feed;
}

void describeInputs(Report& report, const Feed& feed) {
    QJsonArray inputs;
    for (const NamedValue& input : feed.values) {
        QJsonObject json = valueJson(input);
        json["source"] = sourceWord(feed.provenance.at(input.name).kind);
        inputs << json;
    }
    report.json["inputs"] = inputs;
    TextTable table;
    for (const auto& [provenance, names] : generatedGroupsOf(feed))
        table.push_back({provenance.text, quotedList(names, 3)});
    if (!table.empty())
        report.lines << section(Tr::tr("Generated inputs"), table);
}

void describeComparison(Report& report, const Call& call, const NamedValues& values, const Graph& graph) {
    std::map<std::string, Difference> differences;
    try {
        differences = compareWithFile(values, graph, call.arguments.value("expect"),
                                      {numberOf(call, "rtol"), numberOf(call, "atol")});
    } catch (const Error& error) {
        throw CallError(error.message());
    }
    QJsonArray json;
    TextTable table;
    for (const auto& [name, difference] : differences) {
        json << differenceJson(name, difference);
        table.push_back({toSingleLine(name), difference.text()});
        if (!difference.matches())
            report.status = ExitStatus::Failure;
    }
    report.json["comparisons"] = json;
    report.lines << section(Tr::tr("Compared with the expected values"), table);
}

void describeNonFinite(Report& report, const std::vector<NonFinite>& found) {
    QJsonArray json;
    for (const NonFinite& first : found) {
        json << QJsonObject{{"node", first.node.empty() ? QJsonValue() : toQString(first.node)},
                            {"value", toQString(first.value)},
                            {"message", first.text}};
        report.lines << printable(first.text);
    }
    if (found.empty())
        report.lines << Tr::tr("No value has NaN or infinity.");
    report.json["non_finite"] = json;
}

void describeProfile(Report& report, const Profile& profile) {
    QJsonArray json;
    TextTable table;
    for (const auto& [opType, milliseconds, calls] : profile.operators) {
        json << QJsonObject{
            {"operator", toQString(opType)}, {"milliseconds", milliseconds}, {"calls", static_cast<qint64>(calls)}};
        table.push_back(
            {toSingleLine(opType), durationText(milliseconds), Tr::tr("%n call(s)", nullptr, static_cast<int>(calls))});
    }
    report.json["profile"] = json;
    report.lines << section(Tr::tr("Time by operator"), table);
}

Report reportRun(const Call& call) {
    call.job.helpers.runtime.warmUp();
    const QString outputPath = call.arguments.isSet("output") ? call.outputPath() : QString();
    const Model model = call.openModel();
    const InputSettings settings = inputSettingsOf(call, *model.graph);
    const RuntimeOptions options = runtimeOptionsOf(call);
    const std::vector<std::pair<std::string, GraphId>> extra = extraValuesOf(call, model);
    std::vector<std::string> outer;
    for (const auto& [name, graph] : extra) {
        if (graph == model.graph->id)
            outer.push_back(name);
    }
    const TypeTable types = inferTypes(model, call.job);
    AnswerCollector answers(call, model, settings, outputPath);
    const Trial trial = TrialRunner(model, types, options, outer).runAll(settings, call.job, [&](const Trial& batch) {
        answers.add(batch);
    });
    if (const std::optional<Problem>& failure = trial.result.failure) {
        if (failure->source == ProblemSource::Inputs && settings.hasData())
            throw CallError(printable(failure->message));
        failRun(model, *failure, call.job);
    }

    const RunContext subject{model, types, trial.feed->values, options};
    NamedValues values;
    for (const std::string& name : outputNames(*model.graph))
        values.push_back({name, *findValue(trial.result.values, name)});
    for (const auto& [name, graph] : extra) {
        const RunResult inner = graph == model.graph->id ? RunResult() : probeValues(subject, graph, {name}, call.job);
        if (inner.failure)
            throw Error(printable(inner.failure->textWithPlace()));
        values.push_back({name, *findValue(inner.values.empty() ? trial.result.values : inner.values, name)});
    }
    answers.continueTexts(types, options, trial.feed->samples);
    QStringList notes = descriptionsOf(*trial.feed) + trial.feed->notes + trial.result.notes + answers.notes();
    if (const QString warning = madeUpInputsWarning(*trial.feed); !warning.isEmpty())
        notes << warning;
    Report report{{{"milliseconds", trial.result.milliseconds}, {"notes", QJsonArray::fromStringList(notes)}}};
    std::ranges::transform(notes, std::back_inserter(report.messages), printable);
    describeValues(report, values, answers.isEmpty());
    describeTerms(report, trial);
    describeInputs(report, withAllTexts(*trial.feed, call.job.task));
    answers.describe(report);
    if (call.arguments.isSet("expect"))
        describeComparison(report, call, values, *model.graph);
    if (call.arguments.isSet("find-nan"))
        describeNonFinite(report, findNonFinite(subject, call.job));
    if (call.arguments.isSet("profile"))
        describeProfile(report, profileNodes(subject, call.job));
    if (!outputPath.isEmpty()) {
        if (!answers.writeFiles(report))
            writeValues(values, outputPath);
        report.json["output"] = outputPath;
    }
    return report;
}

} // namespace

Command runCommand() {
    const QList<QCommandLineOption> own{
        outputOption(Tr::tr("An .npz for all outputs, a .png for a picture, or a .wav for a sound.")),
        {"top", Tr::tr("The number of classes or next tokens to list for each sample; 5 by default."), "K", "5"},
        {"new-tokens", Tr::tr("Continues each text by up to so many tokens."), "N"},
        {"temperature", Tr::tr("Draws new tokens at random, the more so the higher it is; 0 by default."), "X", "0"},
        {"value", Tr::tr("An intermediate value to print as well. May be repeated."), "NAME"},
        {"expect", Tr::tr("A file or a test-data folder with the expected outputs."), "FILE"},
        {"rtol", Tr::tr("The relative tolerance for --expect; 1e-3 by default."), "X", toQString(Tolerance().relative)},
        {"atol", Tr::tr("The absolute tolerance for --expect; 1e-7 by default."), "X", toQString(Tolerance().absolute)},
        {"find-nan", Tr::tr("Names the first node that gives NaN or infinity.")},
        {"profile", Tr::tr("Lists the time by operator.")}};
    return {"run",
            Tr::tr("Runs a model, and prints its outputs. Inputs that are not given are generated."),
            {modelOperand()},
            own + inputOptions() + runtimeOptions(),
            reportRun};
}

} // namespace graft::cli
