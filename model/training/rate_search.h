#pragma once

#include "model/training/train_history.h"
#include "model/training/training_session.h"

namespace graft {

/// Chooses an optimizer and a learning rate by short trials from the same start. It climbs in half decades from a
/// likely rate. The trials' lengths follow from the model and not from a clock, so the choice can be repeated.
class RateSearch {
public:
    struct Trial {
        Optimizer optimizer = Optimizer::Adam;
        /// The rate is 1 or 3 times a power of ten, and this counts those from 1.
        int notch = 0;
        /// On rows that it has not trained on; infinite if it diverged.
        double loss = 0;

        double learningRate() const;
    };

    /// The setup and the session must outlive it.
    RateSearch(const TrainingSetup& setup, TrainingSession& session, const TrainPlan& plan);

    /// So many steps, but not past the end of a trial. Returns how many it has made.
    int64_t advance(int64_t steps, const Job& job);
    /// The one that is under way; nothing once the search has finished.
    const std::optional<Trial>& current() const { return current_; }
    /// Of the trial that is under way.
    const StepCurve& curve() const { return curve_; }
    const std::vector<Trial>& trials() const { return trials_; }
    /// The best one, or a safer one that gains nearly as much.
    Trial choice() const;

private:
    std::optional<Trial> nextTrial() const;
    std::optional<int> nextNotchFor(Optimizer optimizer) const;

    const TrainingSetup* setup_;
    TrainingSession* session_;
    UpdateRule rule_;
    std::vector<Optimizer> optimizers_;
    /// For Adam.
    int likelyNotch_ = 0;
    int highestNotch_ = 0;
    /// What each trial trains on, in whole batches, and what it is then judged on.
    Sizes rows_;
    RowSet judged_;
    std::optional<double> startLoss_;
    std::vector<Trial> trials_;
    std::optional<Trial> current_;
    int64_t step_ = 0;
    StepCurve curve_;
};

} // namespace graft
