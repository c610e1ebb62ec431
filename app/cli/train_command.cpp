#include "app/cli/dispatch.h"
#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/annotations/stored_weights.h"
#include "model/base/pass_names.h"
#include "model/base/platform/stop_request.h"
#include "model/files/model_file.h"
#include "model/io/save.h"
#include "model/passes/apply.h"
#include "model/training/trainer.h"

#include <QJsonArray>

#include <cmath>

namespace graft::cli {
namespace {

TrainSettings trainSettingsOf(const Call& call, const Model& model) {
    TrainSettings settings{
        inputSettingsOf(call, *model.graph),
        runtimeOptionsOf(call),
        toStdString(call.arguments.value("loss")),
        static_cast<Optimizer>(choiceOf(call, "optimizer", optimizerNames()).value_or(0)),
        call.arguments.isSet("learning-rate") ? std::optional(numberOf(call, "learning-rate")) : std::nullopt,
        static_cast<Schedule>(choiceOf(call, "schedule", scheduleNames()).value_or(0)),
        countOf(call, "epochs"),
        countOf(call, "batch-size"),
        call.arguments.isSet("validation") ? std::optional(numberOf(call, "validation")) : std::nullopt,
        {},
        call.arguments.isSet("reinitialize")};
    settings.runtime.threads = static_cast<int>(countOf(call, "threads"));
    for (const QString& name : call.arguments.values("freeze"))
        settings.frozen.push_back(toStdString(name));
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
    constexpr size_t maxLines = 10;
    Report report;
    QJsonArray epochs;
    TextTable table;
    for (const EpochReport& epoch : trainer.epochs()) {
        epochs << epochJson(epoch);
        if (epochs.size() == 1 ||
            (trainer.epochs().size() - epochs.size()) % std::max<size_t>(trainer.epochs().size() / maxLines, 1) == 0)
            table.push_back(
                {toQString(epochs.size()), epoch.training.text(),
                 epoch.validation ? formatMessage(Tr::tr("validation: %1"), epoch.validation->text()) : QString()});
    }
    report.json = {{"epochs", epochs},
                   {"steps", static_cast<qint64>(trainer.steps())},
                   {"seconds", trainer.seconds()},
                   {"loss_per_row", trainer.session().objective().isPerRow}};
    report.lines << section(Tr::tr("By epoch"), table);
    return report;
}

/// The tensors that a training changes, and the float ones that it leaves.
struct TrainingPlan {
    std::vector<std::string> trained;
    std::vector<std::string> frozen;
    int64_t parameters = 0;

    TrainingPlan(const Model& model, const StepModel& step) {
        std::set<std::string_view> chosen;
        for (const TensorPtr& weight : step.weights)
            chosen.insert(weight->name);
        for (const TensorPtr& tensor : model.graph->initializers) {
            const bool isUpdated = std::ranges::count(step.statistics, tensor->name, &Tensor::name) > 0;
            if ((isFloat(tensor->type) && !isUpdated) || chosen.contains(tensor->name))
                (chosen.contains(tensor->name) ? trained : frozen).push_back(tensor->name);
            parameters += chosen.contains(tensor->name) ? tensor->count() : 0;
        }
    }

    QString text() const {
        const QString training = formatMessage(
            Tr::tr("Training %n tensor(s) with %1 parameters: %2.", nullptr, static_cast<int>(trained.size())),
            compactCount(parameters), quotedList(trained, 3));
        return frozen.empty() ? training
                              : training + u'\n' + formatMessage(Tr::tr("Not trained: %1."), quotedList(frozen, 12));
    }
};

QJsonArray namesJson(const std::vector<std::string>& names) {
    QJsonArray json;
    for (const std::string& name : names)
        json << toQString(name);
    return json;
}

/// Until it has finished, or the user stops it.
TrainResult runTraining(Trainer& trainer, const Job& job) {
    platform::catchStopRequests();
    for (; !trainer.isFinished() && !platform::isStopRequested(); job.task.reportProgress(trainer.progress()))
        trainer.advance(trainer.stepsFor(0.25), job);

    TrainResult result = trainer.result(job);
    if (!trainer.isFinished()) {
        const QString stopped = formatMessage(Tr::tr("The training was stopped after step %1."), trainer.steps());
        const QString outcome = result.failure + std::exchange(result.note, {});
        result.failure = stopped + u' ' + (outcome.isEmpty() ? Tr::tr("The weights are those of that step.") : outcome);
    }
    return result;
}

Model trainedModel(const Call& call, const Model& model, const Trainer& trainer, const TrainResult& result,
                   QStringList& notes) {
    Model trained = model;
    if (result.weights)
        trained = *applyStep(model, result.weights->step(), Verification::Off, call.job).model;
    else if (result.failure.isEmpty())
        trained = withTrainingRecorded(model, trainer.record());
    if (!call.arguments.isSet("without-loss"))
        return trained;
    const AppliedStep bare = applyStep(trained, {pass_names::removeLoss, {{"loss", toQString(trainer.lossName())}}},
                                       Verification::Off, call.job);
    notes += bare.notes;
    return *bare.model;
}

Report train(const Call& call) {
    const QString output = call.outputPath();
    call.job.helpers.runtime.warmUp();
    const Model model = call.openModel();
    const TrainSettings settings = trainSettingsOf(call, model);
    if (!settings.inputs.hasData())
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
    const TrainingPlan plan(withConstantWeightsLifted(model), trainer.session().step());
    const bool isForPeople = !call.arguments.isSet("json");
    if (isForPeople) {
        for (const QString& line : trainer.notes() + plan.text().split(u'\n'))
            printMessage(printable(line));
    }
    const TrainResult result = runTraining(trainer, call.job);

    Report report = describeTraining(trainer);
    QStringList notes = result.note.isEmpty() ? QStringList() : QStringList(result.note);
    const Model trained = trainedModel(call, model, trainer, result, notes);
    notes += writeModel(trained, output, {}, call.job);
    if (call.arguments.isSet("export-step"))
        notes += writeModel(trainer.session().exportableStep(), call.arguments.value("export-step"), {}, call.job);
    std::ranges::transform(isForPeople ? notes : trainer.notes() + notes, std::back_inserter(report.messages),
                           printable);
    report.json["notes"] = QJsonArray::fromStringList(trainer.notes() + notes);
    report.json["trained"] = namesJson(plan.trained);
    report.json["frozen"] = namesJson(plan.frozen);
    if (!result.failure.isEmpty()) {
        report.json["error"] = result.failure;
        report.messages << printable(result.failure);
        report.status = ExitStatus::Failure;
    }
    report.json["output"] = output;
    report.lines << formatMessage(Tr::tr("Wrote %1."), output);
    return report;
}

} // namespace

Command trainCommand() {
    const TrainSettings usual;
    const QList<QCommandLineOption> own{
        outputOption(Tr::tr("The model with its new weights.")),
        {"epochs", Tr::tr("The number of passes through the data; 100 by default."), "N", toQString(usual.epochs)},
        {"batch-size", Tr::tr("The number of rows in each step; 10 by default."), "N", toQString(usual.batchSize)},
        {"optimizer", Tr::tr("The optimizer; sgd by default."), optimizerNames().join(u'|')},
        {"learning-rate", Tr::tr("The learning rate; 0.01 by default, and 0.001 for Adam."), "X"},
        {"schedule", Tr::tr("How the learning rate falls with the epochs; constant by default."),
         scheduleNames().join(u'|')},
        {"validation",
         Tr::tr("The share of the rows to use for validation, such as 0.2. If the model was trained on this data "
                "before, the same rows are used."),
         "X"},
        {"freeze", Tr::tr("A weight to leave unchanged. May be repeated."), "NAME"},
        {{"reinitialize", "reinitialise"}, Tr::tr("Starts from random weights, drawn from the seed.")},
        {"loss", Tr::tr("The output to minimize, if there are several losses."), "NAME", toQString(usual.loss)},
        {"threads", Tr::tr("The number of threads; one for each core by default."), "N", "0"},
        {"without-loss", Tr::tr("Writes the model without its loss.")},
        {"export-step", Tr::tr("Also writes one training step as a separate model."), "FILE"}};
    return {"train",
            Tr::tr("Trains a model that has a loss."),
            {modelOperand()},
            own + inputOptions() + runtimeOptions(),
            train};
}

} // namespace graft::cli
