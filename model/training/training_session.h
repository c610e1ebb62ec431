#pragma once

#include "model/training/state_file.h"
#include "model/training/training_setup.h"

namespace graft {

/// The step and the weights, as the runtime helper holds them. All calls must come with the same helper, and the setup
/// must outlive it.
class TrainingSession {
public:
    TrainingSession(const TrainingSetup& setup, const Job& job);

    /// The weights before the first step.
    const SavedState& start() const { return start_; }
    /// Goes to that state. The optimizer starts afresh unless the state has one.
    void restart(const SavedState& state, const UpdateRule& rule, const Job& job);
    SavedState save(bool withOptimizer, const Job& job);

    /// One step for each rate, on training rows. `firstStep` seeds the augmentation.
    protocol::TrainReply train(SampleNumbers rows, const std::vector<double>& rates, int64_t firstStep, const Job& job);
    Metrics evaluate(const RowSet& set, const Job& job);
    /// With other weights. The present ones come back with the next call.
    Metrics evaluateWith(const SavedState& state, const RowSet& set, const Job& job);

    /// At most so many elements of a weight, evenly spaced.
    Array sampleOfWeight(size_t position, int64_t maxElements, const Job& job);
    /// The time of all steps, without that of making their batches.
    double secondsInSteps() const { return secondsInSteps_; }

private:
    protocol::TrainReply call(const protocol::TrainRequest& request, const Job& job);
    void bringBackPresent(const Job& job);
    /// Goes through the rows. Data that the helper does not hold is sent along, one batch at a time.
    protocol::TrainReply goThrough(const RowSet& set, const std::vector<double>& rates, int64_t firstStep,
                                   const Job& job);
    Metrics measure(const RowSet& set, const Job& job);

    const TrainingSetup* setup_;
    SavedState start_;
    /// The present weights, while the helper has others.
    std::optional<SavedState> aside_;
    bool helperHoldsData_ = false;
    double secondsInSteps_ = 0;
};

} // namespace graft
