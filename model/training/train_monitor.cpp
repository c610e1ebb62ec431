#include "model/training/train_monitor.h"

#include "model/base/logging.h"

namespace graft {

namespace {

constexpr size_t minSampleRows = 32;
constexpr int64_t sampleMilliseconds = 300;
constexpr int64_t minSnapshotMilliseconds = 500;
/// The time between two snapshots, as a multiple of the time that one takes.
constexpr int64_t snapshotPause = 20;
/// Shares of the loss at the start: what rounding explains, and what the noise of small batches does.
constexpr double roundingShare = 1e-4;
constexpr double noiseShare = 0.1;

/// NaN is worse than any number.
bool exceeds(double loss, double start, double share) {
    return std::isnan(loss) || loss > start + share * std::abs(start) + 1e-12;
}

QString lossText(double loss) {
    return QString::number(loss, 'g', 4);
}

QString bestSeenText(int64_t steps) {
    return formatMessage(Tr::tr("The weights are those after step %1, the best that were seen."), steps);
}

} // namespace

QString BeforeAndAfter::title() const {
    const auto count = static_cast<int>(std::min<int64_t>(rows, INT32_MAX));
    return areHeldOut ? Tr::tr("Mean of %n held-out row(s)", nullptr, count)
                      : Tr::tr("Mean of %n training row(s)", nullptr, count);
}

TrainMonitor::TrainMonitor(const TrainingSetup& setup, TrainingSession& session, bool keepsBest, const Job& job)
    : setup_(&setup), session_(&session), keepsBest_(keepsBest) {
    const size_t rows = setup.rowsPerEpoch();
    const size_t batch = setup.settings.batchSize;
    sinceSnapshot_.start();
    sampleSize_ = std::min((minSampleRows + batch - 1) / batch * batch, rows);
    start_ = session.evaluate(sample(sampleSize_), job);
    // As many rows as can be measured in a moment.
    const double moments = sampleMilliseconds * 1e6 / static_cast<double>(sinceSnapshot_.nsecsElapsed() + 1);
    if (moments >= 2 && sampleSize_ < rows && !setup.training.features) {
        sampleSize_ = std::min(sampleSize_ * static_cast<size_t>(moments), rows);
        start_ = session.evaluate(sample(sampleSize_), job);
    }
    // On a part of the rows, a small gain may be chance.
    safeLoss_ = start_.loss - (sampleSize_ < rows ? noiseShare * std::abs(start_.loss) : 0);
    intervalMilliseconds_ =
        std::max(minSnapshotMilliseconds, snapshotPause * static_cast<int64_t>(sinceSnapshot_.restart()));
}

RowSet TrainMonitor::sample(size_t count) const {
    return setup_->training.withRows(
        std::span(setup_->training.rows).first(std::min<size_t>(count, setup_->rowsPerEpoch())));
}

std::shared_ptr<const TrainedWeights> TrainMonitor::weightsOf(const Snapshot& snapshot) const {
    return share(
        TrainedWeights{modelTensorsIn(snapshot.state, setup_->step, setup_->trained), setup_->record, snapshot.steps});
}

void TrainMonitor::watch(int64_t steps, const Job& job) {
    if (!sinceSnapshot_.hasExpired(intervalMilliseconds_))
        return;
    sinceSnapshot_.restart();
    const double loss = session_->evaluate(sample(sampleSize_), job).loss;
    if (loss < safeLoss_) {
        safe_ = {session_->save(false, job), steps};
        safeLoss_ = loss;
    }
    explosions_ = loss > 1e6 * std::max(std::abs(start_.loss), 1.0) ? explosions_ + 1 : 0;
    intervalMilliseconds_ =
        std::max(minSnapshotMilliseconds, snapshotPause * static_cast<int64_t>(sinceSnapshot_.restart()));
}

Metrics TrainMonitor::validate(int64_t steps, const Job& job) {
    if (lastValidation_ && lastValidation_->first == steps)
        return lastValidation_->second;
    const Metrics metrics = session_->evaluate(setup_->validation, job);
    lastValidation_ = {steps, metrics};
    const double bestLoss = best_ && best_->validation ? best_->validation->loss : INFINITY;
    if (keepsBest_ && metrics.loss < bestLoss)
        best_ = {session_->save(false, job), steps, metrics};
    return metrics;
}

Snapshot TrainMonitor::candidateAfter(int64_t steps, const Job& job) {
    const std::optional<Metrics> validation =
        setup_->validation.rows.empty() ? std::nullopt : std::optional(validate(steps, job));
    return best_ ? *best_ : Snapshot{session_->save(false, job), steps, validation};
}

BeforeAndAfter TrainMonitor::compareWithStart(const Snapshot& candidate, const Job& job) {
    const Metrics now = session_->evaluateWith(candidate.state, sample(sampleSize_), job);
    const bool isClear = !exceeds(now.loss, start_.loss, -noiseShare) || exceeds(now.loss, start_.loss, 10);
    if (isClear || std::cmp_equal(sampleSize_, setup_->rowsPerEpoch()))
        return {start_, now, static_cast<int64_t>(sampleSize_)};
    const RowSet more = sample(8 * sampleSize_);
    return {session_->evaluateWith(session_->start(), more, job), session_->evaluateWith(candidate.state, more, job),
            std::ssize(more.rows)};
}

BeforeAndAfter TrainMonitor::compareOnValidation(const Snapshot& candidate, const Job& job) {
    if (!validationAtStart_)
        validationAtStart_ = session_->evaluateWith(session_->start(), setup_->validation, job);
    return {*validationAtStart_, candidate.validation.value_or(Metrics()), std::ssize(setup_->validation.rows), true};
}

TrainResult TrainMonitor::fallBack(QString TrainResult::* message, const QString& cause) const {
    TrainResult result{safe_ ? weightsOf(*safe_) : nullptr};
    result.*message =
        (cause + u' ' + (safe_ ? bestSeenText(safe_->steps) : Tr::tr("The weights stay as they were."))).trimmed();
    return result;
}

TrainResult TrainMonitor::judge(int64_t steps, const QString& failure, const Job& job) {
    if (steps == 0)
        return fallBack(failure.isEmpty() ? &TrainResult::note : &TrainResult::failure, failure);
    BeforeAndAfter losses;
    TrainResult reached;
    try {
        const Snapshot candidate = candidateAfter(steps, job);
        losses = compareWithStart(candidate, job);
        reached = {.weights = weightsOf(candidate),
                   .comparison = candidate.validation ? compareOnValidation(candidate, job) : losses};
    } catch (const Error& error) {
        qCWarning(lcRun, "Cannot finish the training: %s", error.what());
        return fallBack(&TrainResult::failure, failure.isEmpty() ? error.message() : failure);
    }

    const double before = losses.before.loss;
    const double after = losses.after.loss;
    if (failure.isEmpty() && !exceeds(after, before, roundingShare))
        return reached;
    const bool isBetter = !exceeds(after, before, -roundingShare);
    if (!failure.isEmpty() && isBetter && (!safe_ || best_ || after <= safeLoss_))
        return {reached.weights, {}, failure + u' ' + bestSeenText(reached.weights->steps)};
    if (!failure.isEmpty())
        return fallBack(&TrainResult::failure, failure);

    const bool hasFailed = exceeds(after, before, noiseShare);
    const QString pattern =
        hasFailed
            ? Tr::tr("The training made the model worse: its loss went from %1 to %2. A lower learning rate may help.")
            : Tr::tr("The training did not improve the model: its loss went from %1 to %2.");
    TrainResult result = fallBack(hasFailed ? &TrainResult::failure : &TrainResult::note,
                                  formatMessage(pattern, lossText(before), lossText(after)));
    result.rejected = reached.weights;
    return result;
}

} // namespace graft
