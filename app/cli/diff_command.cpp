#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "app/cli/value_json.h"
#include "model/diff/model_diff.h"
#include "model/measure/layer_errors.h"
#include "model/runtime/runtime_library.h"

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

ComparedModel secondSideOf(const Call& call, const Model& model, const RuntimeOptions& runtime) {
    ComparedModel side{model, runtime};
    side.runtime.optimization = optimizationOf(call).value_or(Optimization::Off);
    try {
        if (call.arguments.isSet("second-runtime"))
            side.library = findRuntimeLibrary(call.arguments.value("second-runtime"));
    } catch (const Error& error) {
        throw CallError(error.message());
    }
    // Only the second runtime knows its own providers.
    if (call.arguments.isSet("second-provider"))
        side.runtime.provider = side.library.isEmpty() ? providerOf(call, "second-provider")
                                                       : toStdString(call.arguments.value("second-provider"));
    return side;
}

void describeLayers(Report& report, const LayerErrors& errors) {
    constexpr size_t maxListed = 12;
    const auto nodeOf = [](const LayerError& layer) {
        return layer.node ? QJsonValue(toQString(layer.node->label())) : QJsonValue();
    };
    QJsonArray layers;
    for (const LayerError& layer : errors.layers) {
        QJsonObject json{{"value", toQString(layer.value)},
                         {"node", nodeOf(layer)},
                         {"op_type", layer.node ? toQString(layer.node->opType) : QJsonValue()},
                         {"sqnr_db", layer.sqnr},
                         {"cosine", layer.cosine},
                         {"own_sqnr_db", layer.ownSqnr}};
        if (layer.worstPart)
            json["worst_part"] =
                QJsonObject{{"value", toQString(layer.worstPart->first)}, {"own_sqnr_db", layer.worstPart->second}};
        layers << json;
    }
    QJsonArray worst;
    TextTable table{{Tr::tr("Own"), Tr::tr("In all"), Tr::tr("Cosine"), Tr::tr("Operator"), Tr::tr("Value")}};
    for (const LayerError* layer : errors.ranked()) {
        worst << toQString(layer->value);
        table.push_back({decibelText(layer->blame()), decibelText(layer->sqnr), QString::number(layer->cosine, 'f', 5),
                         layer->node ? toSingleLine(layer->node->opType) : QString(), toSingleLine(layer->value, 80)});
        if (table.size() > maxListed)
            break;
    }
    report.json["layers"] = layers;
    report.json["worst"] = worst;
    report.messages << errors.notes;
    report.lines << section(Tr::tr("SQNR by layer, the largest own error first"), table) << printable(errors.summary());
}

Report reportDiff(const Call& call) {
    constexpr int64_t layerSamples = 64;
    for (const char* option : {"optimize", "second-runtime", "second-provider"}) {
        if (call.arguments.isSet(option) && !call.arguments.isSet("layers"))
            throw CallError(Tr::tr("--%1 needs --layers."), option);
    }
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
        // With --layers, the outputs are among the layers.
        const bool runs = !diff.isIdentical() && !call.arguments.isSet("no-runtime") && !call.arguments.isSet("layers");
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
    if (call.arguments.isSet("layers"))
        describeLayers(report, measureLayerErrors({before, runtime}, secondSideOf(call, after, runtime), inputs,
                                                  layerSamples, call.job));
    return report;
}

} // namespace

Command diffCommand() {
    return {
        "diff",
        Tr::tr("Lists what differs between two models in structure and in weights, and how far their outputs differ."),
        {{"A", Tr::tr("The older model.")}, {"B", Tr::tr("The newer model.")}},
        QList<QCommandLineOption>{
            {"no-runtime", Tr::tr("Does not run the models.")},
            {"layers", Tr::tr("Measures the error of each layer of B, and tells its own from what it inherits.")},
            optimizationOption(Tr::tr("With --layers: the level of the runtime's optimizer for B.")),
            {"second-provider", Tr::tr("With --layers: the execution provider for B."), "NAME"},
            {"second-runtime", Tr::tr("With --layers: the ONNX Runtime for B."), "PATH"}} +
            inputOptions() + runtimeOptions(),
        reportDiff};
}

} // namespace graft::cli
