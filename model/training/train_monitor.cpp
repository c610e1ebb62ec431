#include "model/training/train_monitor.h"
#include "model/base/logging.h"

namespace graft {

namespace {

constexpr size_t minSampleRows = 64;
constexpr int64_t sampleMilliseconds = 300;
constexpr int64_t minCheckpointMilliseconds = 500;
/// The time between two checkpoints, as a multiple of the time that one takes.
constexpr int64_t checkpointPause = 10;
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

} // namespace

TrainMonitor::TrainMonitor(const TrainingSession& session, Sizes rows, int64_t batchSize, DataRecord record,
                           const Job& job)
    : session_(&session), rows_(std::move(rows)), record_(std::move(record)) {
    sinceCheckpoint_.start();
    double sum = 0;
    while (sampleSize_ < rows_.size() &&
           (sampleSize_ < minSampleRows || !sinceCheckpoint_.hasExpired(sampleMilliseconds))) {
        const std::span<const int64_t> more = sample(std::max<size_t>(2 * sampleSize_, batchSize)).subspan(sampleSize_);
        sum += session.evaluate(more, job).loss * static_cast<double>(more.size());
        sampleSize_ += more.size();
    }
    startLoss_ = sum / static_cast<double>(sampleSize_);
    // On a part of the rows, a small gain may be chance.
    checkpointLoss_ = startLoss_ - (sampleSize_ < rows_.size() ? noiseShare * std::abs(startLoss_) : 0);
    intervalMilliseconds_ =
        std::max(minCheckpointMilliseconds, checkpointPause * static_cast<int64_t>(sinceCheckpoint_.restart()));
}

std::shared_ptr<const TrainedWeights> TrainMonitor::presentWeights(int64_t steps, const Job& job) const {
    return share(TrainedWeights{session_->weights(job), record_, steps});
}

void TrainMonitor::watch(int64_t steps, const Job& job) {
    if (!sinceCheckpoint_.hasExpired(intervalMilliseconds_))
        return;
    sinceCheckpoint_.restart();
    const double loss = session_->evaluate(sample(sampleSize_), job).loss;
    if (loss < checkpointLoss_) {
        checkpoint_ = presentWeights(steps, job);
        checkpointLoss_ = loss;
    }
    explosions_ = loss > 1e6 * std::max(std::abs(startLoss_), 1.0) ? explosions_ + 1 : 0;
    intervalMilliseconds_ =
        std::max(minCheckpointMilliseconds, checkpointPause * static_cast<int64_t>(sinceCheckpoint_.restart()));
}

TrainMonitor::Losses TrainMonitor::compareWithStart(const Job& job) const {
    const Metrics metrics = session_->evaluate(sample(sampleSize_), job);
    const double now = metrics.loss;
    if (sampleSize_ == rows_.size())
        return {startLoss_, now, metrics};
    const bool isClear = !exceeds(now, startLoss_, -noiseShare) || exceeds(now, startLoss_, 10);
    if (isClear)
        return {startLoss_, now};
    const std::span<const int64_t> more = sample(8 * sampleSize_);
    const double nowOnMore = session_->evaluate(more, job).loss;
    return {session_->lossAtStart(more, job), nowOnMore};
}

TrainResult TrainMonitor::fallBack(QString TrainResult::* message, const QString& cause) const {
    TrainResult result{checkpoint_};
    result.*message =
        cause + u' ' +
        (checkpoint_ ? formatMessage(Tr::tr("The weights are those after step %1, the best that were seen."),
                                     checkpoint_->steps)
                     : Tr::tr("The weights stay as they were."));
    return result;
}

TrainResult TrainMonitor::judge(int64_t steps, const QString& failure, const Job& job) const {
    if (steps == 0 && !failure.isEmpty())
        return fallBack(&TrainResult::failure, failure);
    Losses losses;
    std::shared_ptr<const TrainedWeights> present;
    try {
        present = presentWeights(steps, job);
        losses = compareWithStart(job);
    } catch (const Error& error) {
        qCWarning(lcRun, "Cannot finish the training: %s", error.what());
        return fallBack(&TrainResult::failure, failure.isEmpty() ? error.message() : failure);
    }

    const bool isWorse = exceeds(losses.now, losses.start, roundingShare);
    if (failure.isEmpty() && !isWorse)
        return {.weights = present, .metrics = losses.onAllRows};
    const bool isBetter = !exceeds(losses.now, losses.start, -roundingShare);
    if (!failure.isEmpty() && isBetter && (!checkpoint_ || losses.now <= checkpointLoss_))
        return {present,
                {},
                failure + u' ' +
                    formatMessage(Tr::tr("The weights are those after step %1, the best that were seen."), steps)};
    if (!failure.isEmpty())
        return fallBack(&TrainResult::failure, failure);

    const bool hasFailed = exceeds(losses.now, losses.start, noiseShare);
    const QString pattern =
        hasFailed
            ? Tr::tr("The training made the model worse: its loss went from %1 to %2. A lower learning rate may help.")
            : Tr::tr("The training did not improve the model: its loss went from %1 to %2.");
    TrainResult result = fallBack(hasFailed ? &TrainResult::failure : &TrainResult::note,
                                  formatMessage(pattern, lossText(losses.start), lossText(losses.now)));
    result.rejected = present;
    return result;
}

} // namespace graft
