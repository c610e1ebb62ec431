#pragma once

#include "model/training/checkpoint.h"
#include "model/training/rate_search.h"

namespace graft {

/// Trains a model's weights in the runtime helper. All calls must come with the same helper.
class Trainer {
public:
    /// Throws what setUpTraining() does.
    Trainer(const Model& original, const TrainSettings& settings, const Job& job, std::optional<Dataset> data = {});
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;
    ~Trainer() = default;

    /// So many steps, but not past the end of an epoch or of a trial. Once a step has been made, a failure ends the
    /// training and is not thrown, so that result() can save what there is.
    void advance(int64_t steps, const Job& job);
    /// The number of steps that takes about so long.
    int64_t stepsFor(double seconds) const;
    bool isFinished() const;

    const TrainingSetup& setup() const { return setup_; }
    /// Its optimizer and its rate are open while there is a trial.
    const TrainPlan& plan() const { return plan_; }
    /// The one that is under way, before the first step.
    std::optional<RateSearch::Trial> trial() const { return search_ ? search_->current() : std::nullopt; }
    /// Those that have chosen the learning rate.
    std::vector<RateSearch::Trial> trials() const {
        return search_ ? search_->trials() : std::vector<RateSearch::Trial>();
    }
    /// What it trains with, and who has chosen that.
    QString planText() const;
    /// Why it has ended early, and which epoch `result` has, as far as that needs saying.
    QString endingText(const TrainResult& result) const;

    const std::vector<EpochReport>& epochs() const { return history_.epochs; }
    int64_t steps() const { return history_.steps; }
    /// That of the trial, while there is one.
    const StepCurve& curve() const { return search_ && search_->current() ? search_->curve() : curve_; }
    /// From 0 to 1. If it may stop early, these two count up to the first moment at which it can.
    double progress() const;
    double secondsLeft() const;
    /// Of the last call of advance(), and of its last step by weight.
    const Metrics& latest() const { return latest_; }
    const std::vector<double>& gradientNorms() const { return gradientNorms_; }
    /// The time of the steps, with that of making their batches.
    double seconds() const { return seconds_; }
    Array sampleOfWeight(size_t position, int64_t maxElements, const Job& job) {
        return session_.sampleOfWeight(position, maxElements, job);
    }

    /// What the training has come to so far. It can go on afterwards.
    TrainResult result(const Job& job);
    /// Whether it has made a step, and has not failed.
    bool canBeResumed() const { return history_.steps > 0 && failure_.isEmpty(); }
    Model checkpoint(const Job& job);
    /// One whole step, with its update, in standard operators.
    Model exportableStep(const Job& job) const;

private:
    Trainer(const Model& original, const TrainSettings& settings, const std::optional<CheckpointReader>& resumed,
            std::optional<Dataset> data, const Job& job);

    void advanceSearch(int64_t steps, const Job& job);
    void makeSteps(int64_t steps, const Job& job);
    void finishEpoch(double learningRate, const Job& job);
    void noteEpoch(const EpochReport& epoch);
    void orderRows();
    void noteSpeed(int64_t steps, const QElapsedTimer& timer);
    bool hasStoppedEarly() const { return plan_.patience > 0 && plateau_.epochsWithoutGain() >= plan_.patience; }
    double stepsAtEarliestEnd() const;
    QString divergenceText(const NamedValues& inputs, const Job& job) const;

    TrainingSetup setup_;
    TrainPlan plan_;
    TrainingSession session_;
    TrainMonitor monitor_;
    std::optional<RateSearch> search_;
    TrainHistory history_;
    Plateau plateau_;
    StepCurve curve_;
    /// The rows of the epoch that is under way.
    Sizes order_;
    double seconds_ = 0;
    /// Of recent steps: with the making of their batches, and in the helper alone.
    double secondsPerStep_ = 0;
    double helperSecondsPerStep_ = 0;
    Metrics latest_;
    std::vector<double> gradientNorms_;
    QString failure_;
    bool isLastStepTakenBack_ = false;
};

} // namespace graft
