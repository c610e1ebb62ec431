#include "model/training/trainer.h"

#include "model/base/logging.h"
#include "model/inspect/node_measurements.h"
#include "model/training/row_order.h"
#include "model/training/step_export.h"

namespace graft {

Trainer::Trainer(const Model& original, const TrainSettings& settings, const Job& job, std::optional<Dataset> data)
    : Trainer(original, settings,
              settings.resumeFrom.isEmpty() ? std::nullopt : std::optional(CheckpointReader(settings.resumeFrom)),
              std::move(data), job) {}

Trainer::Trainer(const Model& original, const TrainSettings& settings, const std::optional<CheckpointReader>& resumed,
                 std::optional<Dataset> data, const Job& job)
    : setup_(setUpTraining(original, resumed ? resumed->applyTo(settings) : settings, std::move(data), job)),
      plan_(planTraining(setup_.settings, setup_.size)), session_(setup_, job),
      monitor_(setup_, session_, plan_.keepsBest, job) {
    if (resumed) {
        Checkpoint checkpoint = resumed->read(setup_);
        session_.restart(checkpoint.state, plan_.rule, job);
        monitor_.resumeWith(std::move(checkpoint.best));
        history_ = std::move(checkpoint.history);
        for (const EpochReport& epoch : history_.epochs)
            noteEpoch(epoch);
        setup_.notes << formatMessage(
            isFinished() ? Tr::tr("The checkpoint's training ended at step %1. To go on, ask for more epochs.")
                         : Tr::tr("Going on after step %1, with the checkpoint's settings."),
            history_.steps);
    } else if (plan_.learningRate > 0) {
        session_.restart(session_.start(), plan_.rule, job);
    } else {
        search_.emplace(setup_, session_, plan_);
    }
    orderRows();
}

void Trainer::orderRows() {
    Random random(setup_.settings.inputs.seed, "epoch " + std::to_string(history_.epochs.size()));
    order_ = shuffledBatches(setup_.training.rows, setup_.training.data->lengths, setup_.settings.batchSize, random);
    order_.resize(setup_.rowsPerEpoch());
}

bool Trainer::isFinished() const {
    return std::ssize(history_.epochs) >= plan_.epochs || hasStoppedEarly() || !failure_.isEmpty() ||
           monitor_.hasExploded();
}

void Trainer::advance(int64_t steps, const Job& job) {
    if (isFinished())
        return;
    try {
        if (trial()) {
            advanceSearch(steps, job);
            return;
        }
        makeSteps(steps, job);
        if (!isFinished())
            monitor_.watch(history_.steps, job);
    } catch (const Error& error) {
        qCWarning(lcRun, "The training broke off: %s", error.what());
        if (history_.steps == 0)
            throw;
        failure_ = formatMessage(Tr::tr("The training was interrupted in epoch %1. %2"), history_.epochs.size() + 1,
                                 error.message());
    }
}

void Trainer::advanceSearch(int64_t steps, const Job& job) {
    if (!search_)
        return;
    QElapsedTimer timer;
    timer.start();
    noteSpeed(search_->advance(steps, job), timer);
    if (search_->current())
        return;
    const RateSearch::Trial choice = search_->choice();
    plan_.rule = withOptimizer(plan_.rule, choice.optimizer, setup_.settings);
    plan_.learningRate = choice.learningRate();
    session_.restart(session_.start(), plan_.rule, job);
    // The trials' rows were in the cache, so their speed says nothing about the next ones.
    secondsPerStep_ = 0;
}

void Trainer::noteSpeed(int64_t steps, const QElapsedTimer& timer) {
    constexpr double memorySeconds = 2;
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    const double recent = seconds / static_cast<double>(std::max<int64_t>(steps, 1));
    // A leap counts at once, as when the cache is full.
    const bool isNews = secondsPerStep_ == 0 || recent > 4 * secondsPerStep_ || recent < secondsPerStep_ / 4;
    secondsPerStep_ = isNews ? recent : std::lerp(secondsPerStep_, recent, std::min(seconds / memorySeconds, 0.5));
}

void Trainer::makeSteps(int64_t steps, const Job& job) {
    const int64_t batch = setup_.settings.batchSize;
    std::vector<double> rates;
    while (std::ssize(rates) < std::min(steps, plan_.stepsPerEpoch - history_.rowsDone / batch))
        rates.push_back(plan_.rateAt(history_.steps + std::ssize(rates), plateau_.halvings()));
    const int64_t count = std::min(std::ssize(rates) * batch, std::ssize(order_) - history_.rowsDone);
    QElapsedTimer timer;
    timer.start();
    const double helperSecondsBefore = session_.secondsInSteps();
    protocol::TrainReply reply =
        session_.train(std::span(order_).subspan(history_.rowsDone, count), rates, history_.steps, job);
    seconds_ += static_cast<double>(timer.nsecsElapsed()) / 1e9;
    noteSpeed(std::ssize(rates), timer);
    helperSecondsPerStep_ = (session_.secondsInSteps() - helperSecondsBefore) / static_cast<double>(rates.size());
    history_.steps += (reply.rows + batch - 1) / batch;
    if (!reply.fatalInputs.empty()) {
        isLastStepTakenBack_ = reply.isRolledBack;
        failure_ = divergenceText(reply.fatalInputs, job);
        return;
    }

    latest_ = setup_.objective.metricsOf(reply.metrics, reply.rows);
    gradientNorms_ = std::move(reply.gradientNorms);
    curve_.add({static_cast<double>(history_.steps) / static_cast<double>(plan_.stepsPerEpoch), latest_.loss,
                latest_.accuracy.value_or(NAN), rates.back(), reply.rows});
    history_.sums.resize(reply.metrics.size());
    std::ranges::transform(history_.sums, reply.metrics, history_.sums.begin(), std::plus());
    history_.rowsDone += count;
    if (history_.rowsDone == std::ssize(order_))
        finishEpoch(rates.back(), job);
}

void Trainer::finishEpoch(double learningRate, const Job& job) {
    EpochReport report{learningRate, setup_.objective.metricsOf(std::exchange(history_.sums, {}),
                                                                std::exchange(history_.rowsDone, 0))};
    if (!setup_.validation.rows.empty())
        report.validation = monitor_.validate(history_.steps, job);
    noteEpoch(report);
    history_.epochs.push_back(std::move(report));
    orderRows();
    if (isFinished())
        qCInfo(lcRun, "Training ended after %zu epochs with the loss %g", history_.epochs.size(),
               history_.epochs.back().training.loss);
}

void Trainer::noteEpoch(const EpochReport& epoch) {
    plateau_.add(epoch.validation.value_or(epoch.training).loss, plan_);
}

QString Trainer::divergenceText(const NamedValues& inputs, const Job& job) const {
    const Model step = setup_.standardStep(setup_.stepped, job).model;
    const std::vector<NonFinite> found =
        findNonFinite({step, inferTypes(step, job), inputs, setup_.settings.runtime}, job);
    return formatMessage(Tr::tr("The training diverged in epoch %1. %2 A lower learning rate may help."),
                         history_.epochs.size() + 1, found.empty() ? QString() : found.front().text)
        .simplified();
}

TrainResult Trainer::result(const Job& job) {
    return monitor_.judge(std::max<int64_t>(history_.steps - (isLastStepTakenBack_ ? 1 : 0), 0), failure_, job);
}

Model Trainer::checkpoint(const Job& job) {
    return checkpointModel({plan_, history_, session_.save(true, job), monitor_.best()}, setup_);
}

Model Trainer::exportableStep(const Job& job) const {
    return withUpdateNodes(setup_.standardStep(setup_.objective.model, job), plan_.rule, setup_.training.meanWeights);
}

QString Trainer::planText() const {
    if (const std::optional<RateSearch::Trial> current = trial())
        return formatMessage(Tr::tr("Trying %1 at a learning rate of %2…"), optimizerTitle(current->optimizer),
                             current->learningRate());
    return search_ ? formatMessage(
                         Tr::tr("Chosen by %n short trial(s): %1", nullptr, static_cast<int>(search_->trials().size())),
                         plan_.text())
                   : plan_.text();
}

QString Trainer::endingText(const TrainResult& result) const {
    QStringList sentences;
    if (hasStoppedEarly())
        sentences << formatMessage(setup_.validation.rows.empty()
                                       ? Tr::tr("Stopped after epoch %1, since the loss no longer fell.")
                                       : Tr::tr("Stopped after epoch %1, since the validation loss no longer fell."),
                                   history_.epochs.size());
    if (result.comparison && result.weights->steps < history_.steps)
        sentences << formatMessage(Tr::tr("Kept the weights of epoch %1, the best."),
                                   (result.weights->steps + plan_.stepsPerEpoch - 1) / plan_.stepsPerEpoch);
    if (result.comparison && result.comparison->areHeldOut &&
        result.comparison->after.loss > result.comparison->before.loss)
        sentences << Tr::tr("The validation loss was lower before the training.");
    return sentences.join(u' ');
}

int64_t Trainer::stepsFor(double seconds) const {
    // In the first epoch, a row that is not in the cache yet may take a thousand times as long as the last one.
    const double most = setup_.training.features && history_.epochs.empty() ? 4 : 1e6;
    return secondsPerStep_ == 0 ? 1 : static_cast<int64_t>(std::clamp(seconds / secondsPerStep_, 1.0, most));
}

double Trainer::stepsAtEarliestEnd() const {
    const int64_t patienceLeft =
        std::min(plan_.patience, plan_.epochs) - plateau_.epochsWithoutGain() + (history_.epochs.empty() ? 1 : 0);
    const int64_t epochs =
        plan_.patience > 0 ? std::min(plan_.epochs, std::ssize(history_.epochs) + patienceLeft) : plan_.epochs;
    return static_cast<double>(epochs) * static_cast<double>(plan_.stepsPerEpoch);
}

double Trainer::progress() const {
    return std::min(static_cast<double>(history_.steps) / stepsAtEarliestEnd(), 1.0);
}

double Trainer::secondsLeft() const {
    const double left = std::max(stepsAtEarliestEnd() - static_cast<double>(history_.steps), 0.0);
    if (!setup_.training.features || !history_.epochs.empty())
        return left * secondsPerStep_;
    // Only the first epoch runs the frozen layers.
    return static_cast<double>(plan_.stepsPerEpoch - history_.steps) * (secondsPerStep_ - helperSecondsPerStep_) +
           left * helperSecondsPerStep_;
}

} // namespace graft
