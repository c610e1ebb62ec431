#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/fitting/trainer.h"
#include "model/io/save.h"
#include "model/passes/apply.h"
#include "model/runtime/model_file.h"

#include <QJsonArray>

#include <cmath>

namespace graft::cli {
namespace {

int64_t countOption(const Call& call, const QString& option) {
    const double number = numberOf(call, option);
    if (number != std::floor(number) || number < 0 || number > INT32_MAX)
        throw CallError(Tr::tr("--%1 takes a whole number, not '%2'."), option, call.arguments.value(option));
    return static_cast<int64_t>(number);
}

TrainSettings trainSettingsOf(const Call& call, const Model& model) {
    TrainSettings settings{inputSettingsOf(call, *model.graph),
                           runtimeOptionsOf(call),
                           toBytes(call.arguments.value("loss")),
                           static_cast<Optimizer>(choiceOf(call, "optimizer", optimizerNames()).value_or(0)),
                           call.arguments.isSet("learning-rate") ? std::optional(numberOf(call, "learning-rate"))
                                                                 : std::nullopt,
                           static_cast<Schedule>(choiceOf(call, "schedule", scheduleNames()).value_or(0)),
                           countOption(call, "epochs"),
                           countOption(call, "batch-size"),
                           numberOf(call, "validation"),
                           {},
                           call.arguments.isSet("reinitialise")};
    settings.runtime.threads = static_cast<int>(countOption(call, "threads"));
    for (const QString& name : call.arguments.values("freeze"))
        settings.frozen.push_back(toBytes(name));
    return settings;
}

QJsonObject epochJson(const EpochReport& epoch) {
    QJsonObject json{{"loss", epoch.training.loss}, {"learning_rate", epoch.learningRate}};
    QJsonArray penalties;
    std::ranges::copy(epoch.training.penalties, std::back_inserter(penalties));
    json["penalties"] = penalties;
    if (epoch.training.accuracy)
        json["accuracy"] = *epoch.training.accuracy;
    if (epoch.validation)
        json["validation_loss"] = epoch.validation->loss;
    if (epoch.validation && epoch.validation->accuracy)
        json["validation_accuracy"] = epoch.validation->accuracy.value_or(0);
    return json;
}

Report describeTraining(const Trainer& trainer) {
    constexpr size_t mostLines = 10;
    Report report;
    QJsonArray epochs;
    TextTable table;
    for (const EpochReport& epoch : trainer.epochs()) {
        epochs << epochJson(epoch);
        if (epochs.size() == 1 ||
            (trainer.epochs().size() - epochs.size()) % std::max<size_t>(trainer.epochs().size() / mostLines, 1) == 0)
            table.push_back(
                {toText(epochs.size()), epoch.training.text(),
                 epoch.validation ? fillIn(Tr::tr("validation: %1"), epoch.validation->text()) : QString()});
    }
    report.json = {{"epochs", epochs},
                   {"steps", static_cast<qint64>(trainer.steps())},
                   {"seconds", trainer.seconds()},
                   {"notes", QJsonArray::fromStringList(trainer.notes())}};
    report.lines << section(Tr::tr("By epoch"), table);
    std::ranges::transform(trainer.notes(), std::back_inserter(report.messages), printable);
    if (!trainer.divergence().isEmpty()) {
        report.json["error"] = trainer.divergence();
        report.messages << printable(trainer.divergence());
        report.status = ExitStatus::Failure;
    }
    return report;
}

Report train(const Call& call) {
    const QString output = call.outputPath();
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    const TrainSettings settings = trainSettingsOf(call, model);
    if (settings.inputs.data.path.isEmpty() && settings.inputs.sources.empty())
        throw CallError(Tr::tr("Name the data to train on with --data."));
    const TypeTable types = inferTypes(model, call.job);
    std::optional<Dataset> data;
    try {
        settings.requireSense();
        data = readDataset(model, types, settings.inputs, call.job);
    } catch (const Error& error) {
        throw CallError(printable(error.message()));
    }
    Trainer trainer(model, settings, call.job, std::move(data));
    for (; !trainer.isFinished(); call.job.task.reportProgress(trainer.progress()))
        trainer.advance(trainer.stepsFor(0.25), call.job);
    Report report = describeTraining(trainer);
    std::vector<Step> steps{trainer.keepingStep(call.job)};
    if (call.arguments.isSet("without-loss"))
        steps.push_back({"remove-loss"});
    if (call.arguments.isSet("export-step"))
        report.messages += writeModel(trainer.stepModel().model, call.arguments.value("export-step"), {}, call.job);
    report.messages +=
        writeModel(*applySteps(model, steps, Verification::Off, call.job).back().model, output, {}, call.job);
    report.json["output"] = output;
    report.lines << fillIn(Tr::tr("Wrote %1."), output);
    return report;
}

} // namespace

Command trainCommand() {
    const TrainSettings usual;
    const QList<QCommandLineOption> own{
        outputOption(Tr::tr("The model with its new weights.")),
        {"epochs", Tr::tr("Passes through the data; 100 by default."), "N", toText(usual.epochs)},
        {"batch-size", Tr::tr("Rows for each step; 10 by default."), "N", toText(usual.batchSize)},
        {"optimizer", Tr::tr("sgd by default."), optimizerNames().join(u'|')},
        {"learning-rate", Tr::tr("0.01 by default, and 0.001 for Adam."), "X"},
        {"schedule", Tr::tr("How the learning rate falls with the epochs; constant by default."),
         scheduleNames().join(u'|')},
        {"validation", Tr::tr("The share of the rows to hold out, such as 0.2."), "X", "0"},
        {"freeze", Tr::tr("A weight to leave as it is. May be repeated."), "NAME"},
        {"reinitialise", Tr::tr("Starts from weights drawn from the seed.")},
        {"loss", Tr::tr("The output to minimise, if there are several losses."), "NAME", toText(usual.loss)},
        {"threads", Tr::tr("For the runtime; one on each core by default."), "N", "0"},
        {"without-loss", Tr::tr("Writes the model without its loss.")},
        {"export-step", Tr::tr("Also writes one step of training as a model of its own."), "FILE"}};
    return {"train",
            Tr::tr("Trains a model that has a loss."),
            {modelOperand()},
            own + inputOptions() + runtimeOptions(),
            train};
}

} // namespace graft::cli
