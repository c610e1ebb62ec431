#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "app/cli/value_json.h"
#include "model/graph/graph_index.h"
#include "model/runtime/trial.h"
#include "model/runtime/value_summary.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

std::vector<std::string> dimensionNames(const Graph& graph) {
    std::vector<std::string> names;
    for (const ValueInfo& input : graph.inputs) {
        for (const Dim& dim : input.type.dims()) {
            if (!dim.name.empty() && std::ranges::count(names, dim.name) == 0)
                names.push_back(dim.name);
        }
    }
    return names;
}

InputSettings inputSettingsOf(const Call& call, const Graph& graph) {
    InputSettings settings;
    bool isNumber = false;
    settings.seed = call.arguments.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        throw CallError(Tr::tr("--seed takes a whole number, not '%1'."), call.arguments.value("seed"));

    const std::vector<std::string> known = dimensionNames(graph);
    for (const QString& setting : call.arguments.values("dim")) {
        const std::string name = setting.section(u'=', 0, -2).toStdString();
        const int64_t size = setting.section(u'=', -1).toLongLong(&isNumber);
        if (name.empty() || !isNumber || size < 0)
            throw CallError(Tr::tr("--dim takes a name and a size, such as batch=2, not '%1'."), setting);
        if (known.empty())
            throw CallError(Tr::tr("The inputs have no named dimensions, so '%1' cannot be set."), name);
        if (std::ranges::count(known, name) == 0)
            throw CallError(Tr::tr("No input has a dimension '%1'. They have %2."), name, quotedList(known));
        settings.dims[name] = size;
    }
    return settings;
}

std::vector<std::string> extraValuesOf(const Call& call, const Graph& graph) {
    std::vector<std::string> values;
    const GraphIndex index(graph);
    for (const QString& given : call.arguments.values("value")) {
        const std::string name = given.toStdString();
        if (!index.find(name)) {
            std::vector<std::string> known;
            for (const GraphIndex::Value& value : index.values())
                known.emplace_back(value.name);
            throw CallError(Tr::tr("The model has no value '%1'. The nearest name is '%2'."), name,
                            nearestName(name, known));
        }
        if (!graph.findOutput(name) && std::ranges::count(values, name) == 0)
            values.push_back(name);
    }
    return values;
}

/// The cause is often a problem that the checker words better than the runtime does.
[[noreturn]] void failRun(const Model& model, const Problem& failure, const Job& job) {
    QStringList lines{Tr::tr("The model did not run.")};
    for (const Problem& problem : allProblems(analyse(model, job), failure))
        lines << "  " + printable(problem.textWithPlace());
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
        losses << QJsonObject{{"name", toText(loss.output)}, {"terms", terms}};
        report.lines << section(fillIn(Tr::tr("Terms of the loss '%1'"), oneLine(loss.output)), table);
    }
    report.json["losses"] = losses;
}

Report reportRun(const Call& call) {
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    const InputSettings settings = inputSettingsOf(call, *model.graph);
    const std::vector<std::string> extra = extraValuesOf(call, *model.graph);
    const Trial trial = runTrial(model, inferTypes(model, call.job), settings, call.job, extra);
    if (trial.result.failure)
        failRun(model, *trial.result.failure, call.job);

    Report report{.messages = trial.result.notes};
    std::vector<std::string> names = outputNames(*model.graph);
    names.insert(names.end(), extra.begin(), extra.end());
    QJsonArray outputs;
    for (const std::string& name : names) {
        const RunValue* value = findValue(trial.result.values, name);
        if (!value)
            continue;
        outputs << valueJson({name, *value});
        const ValueSummary summary = summarise(*value);
        TextTable rows;
        for (const QString& row : summary.rows)
            rows.push_back({row});
        const QString heading = oneLine(name) + ": " + typeText(summary.type);
        report.lines << (rows.empty() ? QStringList(heading) : section(heading, rows));
    }
    QJsonArray inputs;
    for (const NamedValue& input : trial.inputs)
        inputs << valueJson(input);
    report.json = {{"outputs", outputs}, {"inputs", inputs}, {"milliseconds", trial.result.milliseconds}};
    describeTerms(report, trial);
    return report;
}

} // namespace

Command runCommand() {
    return {"run",
            Tr::tr("Runs a model on generated inputs, and prints its outputs."),
            {modelOperand()},
            {{"dim", Tr::tr("The size of a named dimension. May be repeated."), "NAME=N"},
             {"value", Tr::tr("An intermediate value to print as well. May be repeated."), "NAME"},
             {"seed", Tr::tr("The seed of the generated inputs; 0 by default."), "N", "0"}},
            reportRun};
}

} // namespace graft::cli
