#pragma once

#include "model/training/trained_weights.h"
#include "model/training/training_session.h"

#include <QElapsedTimer>

namespace graft {

/// The same rows under the weights of the start and under those that a training leaves.
struct BeforeAndAfter {
    Metrics before{};
    Metrics after{};
    int64_t rows = 0;
    /// Otherwise they were trained on.
    bool areHeldOut = false;

    /// "200 held-out rows".
    QString title() const;
};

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
    /// Only if it has succeeded.
    std::optional<BeforeAndAfter> comparison{};
};

/// The weights after some step.
struct Snapshot {
    SavedState state;
    int64_t steps = 0;
    std::optional<Metrics> validation{};
};

/// Compares a training's weights with those of its start, on the same rows, and keeps the best. The setup and the
/// session must outlive it.
class TrainMonitor {
public:
    /// Measures the start, which the session must be at.
    TrainMonitor(const TrainingSetup& setup, TrainingSession& session, bool keepsBest, const Job& job);

    /// Takes a snapshot if one is due, for the case that the training fails. They cost a twentieth of the time.
    void watch(int64_t steps, const Job& job);
    /// The loss has been a million times the start's twice in a row.
    bool hasExploded() const { return explosions_ >= 2; }
    /// Measures the present weights on the validation rows, and keeps them if they are the best.
    Metrics validate(int64_t steps, const Job& job);
    const std::optional<Snapshot>& best() const { return best_; }
    void resumeWith(std::optional<Snapshot> best) { best_ = std::move(best); }

    /// `failure` is what has ended the training, if anything has.
    TrainResult judge(int64_t steps, const QString& failure, const Job& job);

private:
    RowSet sample(size_t count) const;
    Snapshot candidateAfter(int64_t steps, const Job& job);
    BeforeAndAfter compareWithStart(const Snapshot& candidate, const Job& job);
    BeforeAndAfter compareOnValidation(const Snapshot& candidate, const Job& job);
    std::shared_ptr<const TrainedWeights> weightsOf(const Snapshot& snapshot) const;
    /// With the weights of the last good snapshot, if there is one, and a sentence that says so.
    TrainResult fallBack(QString TrainResult::* message, const QString& cause) const;

    const TrainingSetup* setup_;
    TrainingSession* session_;
    bool keepsBest_;
    /// So many of the training rows are compared.
    size_t sampleSize_ = 0;
    Metrics start_;
    std::optional<Metrics> validationAtStart_;
    /// By the training loss, and by the validation loss.
    std::optional<Snapshot> safe_;
    double safeLoss_ = 0;
    std::optional<Snapshot> best_;
    std::optional<std::pair<int64_t, Metrics>> lastValidation_;
    QElapsedTimer sinceSnapshot_;
    int64_t intervalMilliseconds_ = 0;
    int explosions_ = 0;
};

} // namespace graft
