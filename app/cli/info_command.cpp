#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "app/cli/value_json.h"
#include "model/annotations/data_record.h"
#include "model/annotations/loss_record.h"
#include "model/annotations/parameters.h"
#include "model/annotations/quantized_weights.h"
#include "model/annotations/stored_weights.h"
#include "model/annotations/trainable.h"
#include "model/graph/model_stats.h"
#include "model/runtime/assumed_sizes.h"
#include "model/runtime/workload.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

void describeValues(Report& report, const QString& key, const QString& heading, const std::vector<ValueInfo>& values) {
    QJsonArray json;
    TextTable table;
    for (const ValueInfo& value : values) {
        json << declarationJson(value.name, value.type);
        table.push_back({toSingleLine(value.name), typeText(value.type)});
    }
    report.json[key] = json;
    report.lines << section(heading, table);
}

void describeOpsets(Report& report, const Model& model) {
    QJsonArray json;
    TextTable table;
    for (const OpsetImport& opset : model.opsets) {
        json << QJsonObject{{"domain", toQString(opset.domain)}, {"version", static_cast<qint64>(opset.version)}};
        table.push_back({toSingleLine(domainName(opset.domain)), toQString(opset.version)});
    }
    report.json["opsets"] = json;
    report.lines << section(Tr::tr("Opsets"), table);
}

void describeOperators(Report& report, const Model& model) {
    QJsonObject json;
    TextTable table;
    qint64 nodes = 0;
    for (const OperatorCount& counted : countOperators(model)) {
        json[toQString(counted.name)] = static_cast<qint64>(counted.count);
        table.push_back({toSingleLine(counted.name), toQString(counted.count)});
        nodes += counted.count;
    }
    report.json["operators"] = json;
    report.json["nodes"] = nodes;
    report.lines << section(formatMessage(Tr::tr("Operators (nodes: %1)"), nodes), table);
}

void describeTrainable(Report& report, const Graph& graph) {
    const TensorNames trainable = trainedTensors(graph);
    QJsonArray json;
    TextTable table;
    for (const TensorPtr& tensor : graph.initializers) {
        if (trainable.contains(tensor->name)) {
            json << toQString(tensor->name);
            table.push_back({toSingleLine(tensor->name), typeText(tensor->valueType())});
        }
    }
    report.json["trainable"] = json;
    report.lines << section(Tr::tr("Trainable tensors"), table);
}

void describeLosses(Report& report, const Model& model) {
    const LossRecord record = readLossRecord(model);
    QJsonArray json;
    for (const Loss& loss : record.losses) {
        QJsonArray terms;
        TextTable table;
        for (const LossTerm& term : loss.terms()) {
            terms << QJsonObject{{"title", term.title}, {"value", toQString(term.value)}};
            table.push_back({term.title, toSingleLine(term.value)});
        }
        json << QJsonObject{{"name", toQString(loss.output)}, {"terms", terms}};
        report.lines << section(formatMessage(Tr::tr("Terms of the loss '%1'"), toSingleLine(loss.output)), table);
    }
    report.json["losses"] = json;
    report.messages << record.warnings;
}

void describeTrainingData(Report& report, const Model& model) {
    DataRecord record;
    try {
        record = readDataRecord(model);
    } catch (const Error& error) {
        report.messages << error.message();
    }
    const auto listed = [](const QStringList& names) { return toSingleLine(names.join(", ").toStdString(), 100); };
    TextTable table;
    for (const auto& [input, columns] : record.inputs)
        table.push_back({formatMessage(Tr::tr("Columns of '%1'"), toSingleLine(input)), listed(columns)});
    for (const auto& [value, names] : record.targets) {
        if (!names.classes.isEmpty())
            table.push_back({formatMessage(Tr::tr("Classes of '%1'"), toSingleLine(value)), listed(names.classes)});
    }
    report.json["trained_on"] = record.isEmpty() ? QJsonValue() : toJson(record);
    if (!table.empty())
        report.lines << section(Tr::tr("Trained on"), table);
}

QJsonArray operatorsJson(const std::set<std::string>& names) {
    QJsonArray json;
    for (const std::string& name : names)
        json << toQString(name);
    return json;
}

void describeWorkload(Report& report, const Graph& graph, const Workload& workload) {
    QJsonObject dims;
    for (const auto& [name, size] : workload.sizes)
        dims[toQString(name)] = static_cast<qint64>(size);
    QJsonArray incomplete;
    TextTable table;
    const auto add = [&](const QString& key, const QString& title, const Estimate& estimate, const QString& text) {
        report.json[key] = estimate.value;
        if (!estimate.isComplete)
            incomplete << key;
        table.push_back({title, text});
    };
    if (const QString sizes = sizesText(graph, workload.sizes); !sizes.isEmpty())
        table.push_back({Tr::tr("Dimensions"), sizes});
    const Estimate& total = workload.cost.total;
    add("multiply_adds", Tr::tr("Multiply-adds"), total, estimateText(total, QString::number(total.value, 'f', 0)));
    report.json["kv_cache_bytes"] = QJsonValue();
    if (const std::optional<Estimate>& cache = workload.kvCacheBytes)
        add("kv_cache_bytes", Tr::tr("KV cache"), *cache, byteEstimateText(*cache));
    add("peak_activation_bytes", Tr::tr("Peak activations"), workload.peakActivationBytes,
        byteEstimateText(workload.peakActivationBytes));
    report.json["dims"] = dims;
    report.json["uncounted"] = operatorsJson(workload.cost.uncounted);
    report.json["incomplete"] = incomplete;
    if (const QString omissions = omissionsText(workload.cost); !omissions.isEmpty())
        table.push_back({Tr::tr("Note"), omissions});
    report.lines << section(Tr::tr("One run"), table);
}

Report reportInfo(const Call& call) {
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    const QString producer = toQString(model.producerName + ' ' + model.producerVersion).trimmed();
    const auto parameters = static_cast<qint64>(countParameters(model).total);
    const DimSizes dims = dimsOf(call, inputDimNames(*model.graph));
    const uint64_t bytes = weightBytes(model);

    Report report;
    report.json = {{"ir_version", static_cast<qint64>(model.irVersion)},
                   {"producer", producer},
                   {"parameters", parameters},
                   {"weight_bytes", static_cast<qint64>(bytes)}};
    report.lines = section(Tr::tr("Model"), {{Tr::tr("IR version"), toQString(model.irVersion)},
                                             {Tr::tr("Producer"), producer},
                                             {Tr::tr("Parameters"), toQString(parameters)},
                                             {Tr::tr("Weights"), byteSizeText(bytes)}});
    describeWorkload(report, *model.graph, measureWorkload(model, dims, call.job));
    describeValues(report, "inputs", Tr::tr("Inputs"), model.graph->requiredInputs());
    describeValues(report, "outputs", Tr::tr("Outputs"), model.graph->outputs);
    describeOpsets(report, model);
    describeOperators(report, model);
    describeTrainable(report, *withConstantWeightsLifted(model).graph);
    describeLosses(report, model);
    describeTrainingData(report, model);
    return report;
}

} // namespace

Command infoCommand() {
    return {"info",
            Tr::tr("Lists a model's inputs, outputs, opsets, operators and trainable tensors."),
            {modelOperand()},
            {dimOption()},
            reportInfo};
}

} // namespace graft::cli
