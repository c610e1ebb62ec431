#include "app/cli/dispatch.h"
#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "app/cli/train_options.h"
#include "model/annotations/stored_weights.h"
#include "model/base/platform/stop_request.h"
#include "model/files/model_file.h"
#include "model/io/save.h"
#include "model/passes/apply.h"
#include "model/training/finished_model.h"
#include "model/training/trainer.h"

#include <QJsonArray>

#include <cmath>

namespace graft::cli {
namespace {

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

QJsonObject planJson(const Trainer& trainer) {
    const TrainPlan& plan = trainer.plan();
    QJsonArray trials;
    for (const RateSearch::Trial& trial : trainer.trials())
        trials << QJsonObject{{"optimizer", optimizerNames().at(static_cast<int>(trial.optimizer))},
                              {"learning_rate", trial.learningRate()},
                              {"loss", trial.loss}};
    return {{"optimizer", optimizerNames().at(static_cast<int>(plan.rule.optimizer))},
            {"learning_rate", plan.learningRate},
            {"schedule", scheduleNames().at(static_cast<int>(plan.schedule))},
            {"head_rate_factor", plan.headRateFactor},
            {"warmup", static_cast<qint64>(plan.warmUpSteps)},
            {"weight_decay", plan.rule.weightDecay},
            {"batch_size", static_cast<qint64>(trainer.setup().settings.batchSize)},
            {"patience", static_cast<qint64>(plan.patience)},
            {"trials", trials}};
}

void addComparison(Report& report, const BeforeAndAfter& comparison) {
    const auto jsonOf = [](const Metrics& metrics) {
        QJsonObject json{{"loss", metrics.loss}};
        if (metrics.accuracy)
            json["accuracy"] = *metrics.accuracy;
        return json;
    };
    report.json["before"] = jsonOf(comparison.before);
    report.json["after"] = jsonOf(comparison.after);
    report.lines << section(comparison.title(),
                            {{Tr::tr("Before"), comparison.before.text()}, {Tr::tr("After"), comparison.after.text()}});
}

Report describeTraining(const Trainer& trainer, const TrainResult& result) {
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
                   {"loss_per_row", trainer.setup().objective.isPerRow},
                   {"settings", planJson(trainer)},
                   {"kept_step", static_cast<qint64>(result.weights ? result.weights->steps : 0)},
                   {"validation_rows", static_cast<qint64>(trainer.setup().validation.rows.size())}};
    report.lines << section(Tr::tr("By epoch"), table);
    if (result.comparison)
        addComparison(report, *result.comparison);
    return report;
}

/// The tensors that a training changes, and the float ones that it leaves.
struct WeightList {
    std::vector<std::string> trained;
    std::vector<std::string> frozen;
    int64_t parameters = 0;

    WeightList(const Model& model, const TrainingSetup& setup) {
        const StepModel& step = setup.step;
        std::set<std::string_view> chosen;
        for (const TensorPtr& weight : step.weights()) {
            chosen.insert(weight->name);
            parameters += weight->count();
        }
        for (const TrainedSet::TiedCopy& tie : setup.trained.tiedCopies)
            chosen.insert(tie.copy);
        for (const TensorPtr& tensor : model.graph->initializers) {
            const bool isUpdated = std::ranges::count(step.statistics(), tensor->name, &Tensor::name) > 0;
            if ((isFloat(tensor->type) && !isUpdated) || chosen.contains(tensor->name))
                (chosen.contains(tensor->name) ? trained : frozen).push_back(tensor->name);
        }
    }

    QString text() const {
        const QString training = formatMessage(
            Tr::tr("Training %n tensor(s) with %1 parameters: %2.", nullptr, static_cast<int>(trained.size())),
            compactCount(parameters), quotedList(trained, 3));
        return frozen.empty()
                   ? training
                   : training + u'\n' +
                         formatMessage(Tr::tr("Not trained: %1."), quotedList(frozen, frozen.size() > 20 ? 3 : 12));
    }
};

QJsonArray namesJson(const std::vector<std::string>& names) {
    QJsonArray json;
    for (const std::string& name : names)
        json << toQString(name);
    return json;
}

/// Writes the checkpoint that the call names: after an epoch, but in at most a twentieth of the time.
class CheckpointWriter {
public:
    explicit CheckpointWriter(const Call& call) : call_(call) { sinceLast_.start(); }

    void writeIfDue(Trainer& trainer) {
        constexpr int64_t pause = 20;
        constexpr int64_t longEpochMilliseconds = 600'000;
        const bool isNewEpoch = std::exchange(epochs_, trainer.epochs().size()) < trainer.epochs().size();
        if (sinceLast_.hasExpired(std::max(pause * milliseconds_, isNewEpoch ? 0 : longEpochMilliseconds)))
            write(trainer);
    }

    void write(Trainer& trainer) {
        if (!call_.arguments.isSet("checkpoint") || !trainer.canBeResumed())
            return;
        sinceLast_.restart();
        try {
            saveModel(trainer.checkpoint(call_.job), call_.arguments.value("checkpoint"), {.compacts = true},
                      call_.job.task);
        } catch (const Error& error) {
            // The training's own result is worth more than its checkpoint.
            printMessage(printable(formatMessage(Tr::tr("The checkpoint was not written. %1"), error.message())));
        }
        milliseconds_ = sinceLast_.restart() + 1;
    }

private:
    const Call& call_;
    QElapsedTimer sinceLast_;
    int64_t milliseconds_ = 0;
    size_t epochs_ = 0;
};

/// Until it has finished, or the user stops it.
TrainResult runTraining(Trainer& trainer, const Call& call) {
    const Job& job = call.job;
    platform::catchStopRequests();
    while (trainer.trial() && !platform::isStopRequested())
        trainer.advance(trainer.stepsFor(0.25), job);
    if (!call.arguments.isSet("json") && !trainer.trial())
        printMessage(trainer.planText());
    CheckpointWriter checkpoints(call);
    for (; !trainer.isFinished() && !platform::isStopRequested(); job.task.reportProgress(trainer.progress())) {
        trainer.advance(trainer.stepsFor(0.25), job);
        checkpoints.writeIfDue(trainer);
    }
    checkpoints.write(trainer);

    TrainResult result = trainer.result(job);
    if (!trainer.isFinished()) {
        const QString stopped = formatMessage(Tr::tr("The training was stopped after step %1."), trainer.steps());
        const QString outcome = result.failure + std::exchange(result.note, {});
        const bool keepsLast = outcome.isEmpty() && result.weights->steps == trainer.steps();
        result.failure =
            (stopped + u' ' + (keepsLast ? Tr::tr("The weights are those of that step.") : outcome)).trimmed();
    }
    return result;
}

PassResult trainedModel(const Call& call, const Model& model, const TrainingSetup& setup, const TrainResult& result) {
    Model trained = model;
    if (result.weights)
        trained = *applyStep(model, result.weights->step(), Verification::Off, call.job).model;
    else if (result.failure.isEmpty())
        trained = withTrainingRecorded(model, setup.record);
    return finishedModel(trained, call.arguments.isSet("without-loss") ? setup.lossName : std::string(),
                         setup.settings.inputs, call.job);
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
    const TrainingSetup& setup = trainer.setup();
    const WeightList plan(withConstantWeightsLifted(model), setup);
    const bool isForPeople = !call.arguments.isSet("json");
    if (isForPeople) {
        for (const QString& line : setup.notes + plan.text().split(u'\n'))
            printMessage(printable(line));
    }
    const TrainResult result = runTraining(trainer, call);

    Report report = describeTraining(trainer, result);
    const PassResult trained = trainedModel(call, model, setup, result);
    QStringList notes = QStringList{trainer.endingText(result), result.note} + trained.notes;
    notes += writeModel(trained.model, output, {}, call.job);
    if (call.arguments.isSet("export-step"))
        notes += writeModel(trainer.exportableStep(call.job), call.arguments.value("export-step"), {}, call.job);
    notes.removeAll(QString());
    const QStringList allNotes =
        setup.notes + (trainer.trials().empty() ? QStringList() : QStringList(trainer.planText())) + notes;
    std::ranges::transform(isForPeople ? notes : allNotes, std::back_inserter(report.messages), printable);
    report.json["notes"] = QJsonArray::fromStringList(allNotes);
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
    const QList<QCommandLineOption> outputs{
        {"without-loss", Tr::tr("Writes the model without its loss.")},
        {"checkpoint", Tr::tr("Keeps a file up to date from which the training can be resumed."), "FILE"},
        {"export-step", Tr::tr("Also writes one training step as a separate model."), "FILE"}};
    return {"train",
            Tr::tr("Trains a model that has a loss."),
            {modelOperand()},
            QList{outputOption(Tr::tr("The model with its new weights."))} + trainOptions() + outputs + inputOptions() +
                runtimeOptions(),
            train};
}

} // namespace graft::cli
