#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/annotations/loss_record.h"
#include "model/training/evaluation.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

QJsonArray countsJson(const Sizes& counts) {
    QJsonArray json;
    for (const int64_t count : counts)
        json << static_cast<qint64>(count);
    return json;
}

QJsonObject missJson(const Evaluation::Miss& miss) {
    QJsonObject json{{"index", static_cast<qint64>(miss.sample)},
                     {"truth", miss.truth},
                     {"predicted", miss.predicted},
                     {"error", miss.error}};
    if (!miss.source.isEmpty())
        json["sample"] = miss.source;
    if (miss.confidence)
        json["probability"] = *miss.confidence;
    return json;
}

QJsonObject evaluationJson(const Evaluation& evaluation) {
    QJsonArray confusion;
    std::ranges::transform(evaluation.confusion, std::back_inserter(confusion), countsJson);
    QJsonArray worst;
    std::ranges::transform(evaluation.worst, std::back_inserter(worst), missJson);
    QJsonObject json{{"samples", static_cast<qint64>(evaluation.samples)},
                     {"output", toQString(evaluation.output)},
                     {"worst", worst},
                     {"seconds", evaluation.seconds},
                     {"notes", QJsonArray::fromStringList(evaluation.notes)}};
    if (evaluation.accuracy) {
        json["classes"] = QJsonArray::fromStringList(evaluation.classes);
        json["class_indices"] = countsJson(evaluation.classNumbers);
        json["confusion"] = confusion;
    }
    for (const auto& [key, number] : {std::pair("accuracy", evaluation.accuracy), std::pair("loss", evaluation.loss),
                                      std::pair("mean_absolute_error", evaluation.meanAbsoluteError),
                                      std::pair("root_mean_square_error", evaluation.rootMeanSquareError)}) {
        if (number)
            json[key] = *number;
    }
    return json;
}

/// The columns have the numbers of the rows, since names would not fit.
TextTable confusionTable(const Evaluation& evaluation) {
    TextTable table{{QString()}};
    for (size_t row = 0; row < evaluation.confusion.size(); ++row) {
        const QString number = toQString(evaluation.classNumbers[row]);
        const QString name = toSingleLine(toStdString(evaluation.classes[static_cast<qsizetype>(row)]), 24);
        table.front().push_back(number);
        table.push_back({name == number ? number : number + u' ' + name});
        for (const int64_t count : evaluation.confusion[row])
            table.back().push_back(count == 0 ? "." : toQString(count));
    }
    return table;
}

Report reportEvaluation(const Call& call) {
    constexpr size_t maxClassesPrinted = 20;
    constexpr size_t maxMissesPrinted = 5;
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    // The options may name the truth as an input.
    Graph withTruth = *model.graph;
    if (lossInputsOf(model).empty())
        withTruth.inputs.push_back({truthInputOf(model)});
    const InputSettings settings = inputSettingsOf(call, withTruth);
    if (!settings.hasData())
        throw CallError(Tr::tr("Name the data to evaluate on with --data."));
    const RuntimeOptions runtime = runtimeOptionsOf(call);
    Evaluation evaluation;
    try {
        evaluation = evaluate(model, settings, runtime, call.job);
    } catch (const ModelError&) {
        throw;
    } catch (const Error& error) {
        throw CallError(printable(error.message()));
    }
    Report report{evaluationJson(evaluation), {evaluation.summary()}};
    std::ranges::transform(evaluation.notes, std::back_inserter(report.messages), printable);
    if (!evaluation.confusion.empty() && evaluation.confusion.size() <= maxClassesPrinted)
        report.lines << section(Tr::tr("True classes in rows, predicted ones in columns"), confusionTable(evaluation));
    TextTable misses;
    for (const Evaluation::Miss& miss :
         std::span(evaluation.worst).first(std::min(evaluation.worst.size(), maxMissesPrinted)))
        misses.push_back({toSingleLine(toStdString(miss.title), 60), printable(miss.text())});
    report.lines << section(Tr::tr("The worst samples"), misses);
    return report;
}

} // namespace

Command evaluateCommand() {
    return {"evaluate",
            Tr::tr("Measures a model's accuracy or error on labeled data. It needs no loss."),
            {modelOperand()},
            inputOptions() + runtimeOptions(),
            reportEvaluation};
}

} // namespace graft::cli
