#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "app/cli/value_json.h"
#include "model/diff/model_diff.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

void describeEntries(Report& report, const ModelDiff& diff) {
    QJsonArray differences;
    QJsonArray renamed;
    std::array<TextTable, 3> tables;
    for (const DiffEntry& entry : diff.entries) {
        const bool isRenamed = entry.kind == DiffEntry::Kind::Renamed;
        (isRenamed ? renamed : differences)
            << QJsonObject{{"change", kindKey(entry.kind)},
                           {"kind", subjectKey(entry.subject)},
                           {"name", toQString(entry.name)},
                           {"op_type", entry.opType.empty() ? QJsonValue() : toQString(entry.opType)},
                           {"details", QJsonArray::fromStringList(entry.details)}};
        if (!isRenamed)
            tables.at(static_cast<size_t>(entry.kind))
                .push_back({subjectTitle(entry), toSingleLine(entry.name, 80), printable(entry.details.join("; "))});
    }
    report.json = {{"identical", diff.isIdentical()}, {"differences", differences}, {"renamed", renamed}};
    report.lines << section(Tr::tr("Added"), tables[0]) << section(Tr::tr("Removed"), tables[1])
                 << section(Tr::tr("Changed"), tables[2]);
}

Report reportDiff(const Call& call) {
    const Model before = call.openModel();
    const Model after = call.openModel(1);
    const InputSettings inputs = inputSettingsOf(call, *before.graph);
    const RuntimeOptions runtime = runtimeOptionsOf(call);
    const ModelDiff diff = diffModels(before, after, call.job.task);
    Report report{.status = diff.isIdentical() ? ExitStatus::Success : ExitStatus::Failure};
    describeEntries(report, diff);
    QJsonArray outputs;
    TextTable table;
    try {
        const bool runs = !diff.isIdentical() && !call.arguments.isSet("no-runtime");
        for (const auto& [name, difference] : runs ? compareOutputs(before, after, diff, inputs, runtime, call.job)
                                                   : std::map<std::string, Difference>()) {
            outputs << differenceJson(name, difference);
            table.push_back({toSingleLine(name), difference.text()});
        }
    } catch (const Error& error) {
        report.messages << printable(formatMessage(Tr::tr("The outputs were not compared. %1"), error.message()));
    }
    report.json["outputs"] = outputs;
    report.lines << section(Tr::tr("Outputs, on the same inputs"), table) << diff.summary();
    return report;
}

} // namespace

Command diffCommand() {
    return {
        "diff",
        Tr::tr("Lists what differs between two models in structure and in weights, and how far their outputs differ."),
        {{"A", Tr::tr("The older model.")}, {"B", Tr::tr("The newer model.")}},
        QList<QCommandLineOption>{{"no-runtime", Tr::tr("Does not run the models.")}} + inputOptions() +
            runtimeOptions(),
        reportDiff};
}

} // namespace graft::cli
