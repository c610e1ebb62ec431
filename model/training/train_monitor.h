#pragma once

#include "model/training/trained_weights.h"
#include "model/training/training_session.h"

#include <QElapsedTimer>

namespace graft {

/// What a training comes to.
struct TrainResult {
    /// Null if none that it reached are as good as those at its start.
    std::shared_ptr<const TrainedWeights> weights{};
    /// Its last weights, if they are worse than those at the start, for a user who wants them all the same.
    std::shared_ptr<const TrainedWeights> rejected{};
    /// Why it has not succeeded, and which weights it leaves; empty if it has.
    QString failure{};
    /// The same for a training that merely found nothing better.
    QString note{};
    /// Of `weights` on all training rows, if the comparison with the start has measured that.
    std::optional<Metrics> metrics{};
};

/// Compares a training's weights with those of its start, on the same rows, and keeps a checkpoint of the best.
class TrainMonitor {
public:
    /// Measures the start. `rows` are the training rows in a random order, in whole batches if the model needs those.
    TrainMonitor(const TrainingSession& session, Sizes rows, int64_t batchSize, DataRecord record, const Job& job);

    /// Takes a checkpoint if one is due. They cost about a tenth of the time.
    void watch(int64_t steps, const Job& job);
    /// The loss has been a million times the start's for two checkpoints in a row.
    bool hasExploded() const { return explosions_ >= 2; }

    const DataRecord& record() const { return record_; }
    /// `failure` is what has ended the training, if anything has.
    TrainResult judge(int64_t steps, const QString& failure, const Job& job) const;

private:
    struct Losses {
        double start = 0;
        double now = 0;
        std::optional<Metrics> onAllRows{};
    };

    std::span<const int64_t> sample(size_t count) const {
        return std::span(rows_).first(std::min(count, rows_.size()));
    }
    Losses compareWithStart(const Job& job) const;
    std::shared_ptr<const TrainedWeights> presentWeights(int64_t steps, const Job& job) const;
    /// With the checkpoint's weights, if there is one, and a sentence that says so.
    TrainResult fallBack(QString TrainResult::* message, const QString& cause) const;

    const TrainingSession* session_;
    Sizes rows_;
    DataRecord record_;
    /// So many of the rows are compared.
    size_t sampleSize_ = 0;
    double startLoss_ = 0;
    std::shared_ptr<const TrainedWeights> checkpoint_;
    double checkpointLoss_ = 0;
    QElapsedTimer sinceCheckpoint_;
    int64_t intervalMilliseconds_ = 0;
    int explosions_ = 0;
};

} // namespace graft
