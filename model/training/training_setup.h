#pragma once

#include "model/training/objective.h"
#include "model/training/row_set.h"
#include "model/training/step_cost.h"
#include "model/training/train_plan.h"

namespace graft {

/// All that is settled before a training's first step.
struct TrainingSetup {
    /// With the batch size that the model allows.
    TrainSettings settings{};
    TrainedSet trained{};
    /// The output that is minimized.
    std::string lossName{};
    Objective objective{};
    /// The part of the objective that each step computes.
    Model stepped{};
    StepModel step{};
    StepCost cost{};
    TrainingSize size{};
    /// In a random order.
    RowSet training{};
    /// Without rows if there is no validation.
    RowSet validation{};
    /// Empty without augmentation.
    std::string augmentedInput{};
    /// What the model is to remember of the data.
    DataRecord record{};
    /// Tells these training rows from others.
    uint64_t fingerprint = 0;
    QStringList notes{};

    /// Without those that do not fill a fixed batch.
    int64_t rowsPerEpoch() const;

    /// A step of the objective's model, or of `stepped`, in standard operators.
    StepModel standardStep(const Model& part, const Job& job) const;
};

/// Reads the data, unless it is given, and builds the step. Throws an Error for whatever is wrong with either, and if
/// the training would not fit in memory.
TrainingSetup setUpTraining(const Model& original, TrainSettings settings, std::optional<Dataset> data, const Job& job);

} // namespace graft
