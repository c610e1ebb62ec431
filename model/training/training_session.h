#pragma once

#include "model/io/npz.h"
#include "model/runtime/train_protocol.h"
#include "model/training/step_model.h"

namespace graft {

/// The step, the data and the weights, as the runtime helper holds them. All calls must come with the same helper.
class TrainingSession {
public:
    /// `meanWeights` are those of the training rows.
    TrainingSession(Objective objective, StepModel step, NamedValues meanWeights, Dataset data,
                    const TrainSettings& settings, const Job& job);

    const Objective& objective() const { return objective_; }
    const StepModel& step() const { return step_; }
    /// The step as a model that needs nothing but data, state and learning rate.
    Model exportableStep() const;

    protocol::TrainReply train(std::span<const int64_t> rows, double learningRate, const Job& job) const;
    /// With other `meanWeights` for rows that are not trained on.
    Metrics evaluate(std::span<const int64_t> rows, const Job& job, const NamedValues& meanWeights = {}) const;
    /// The loss that the weights of the start have. The present ones stay.
    double lossAtStart(std::span<const int64_t> rows, const Job& job) const;

    /// With the running statistics, in the types that the model has.
    std::vector<NamedArray> weights(const Job& job) const;
    /// At most so many elements of one, evenly spaced.
    Array sampleOfWeight(size_t position, int64_t maxElements, const Job& job) const;

private:
    /// Goes through the rows. Data that the helper does not hold is sent along, one batch at a time.
    protocol::TrainReply send(protocol::TrainRequest request, const Job& job) const;
    /// In the type in which it is trained.
    RunValue stateAt(size_t position, const Job& job, int64_t maxElements = 0) const;

    Objective objective_;
    StepModel step_;
    NamedValues meanWeights_;
    int64_t batchSize_;
    /// Only if its samples are streamed.
    std::optional<Dataset> data_;
};

} // namespace graft
