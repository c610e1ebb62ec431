#pragma once

#include "model/annotations/data_record.h"
#include "model/passes/pass.h"

namespace graft {

/// The weights at one moment of a training, with what the model is to remember of the data.
struct TrainedWeights {
    std::vector<TensorPtr> tensors;
    DataRecord record;
    /// The steps that led to them.
    int64_t steps = 0;

    /// Gives them to the model that the training started from.
    Step step() const;

    /// The same for a model that may have been edited since. `versions` are the one that the training started from,
    /// and those that got its weights so far. If an edit has changed a trained tensor, or removed it, the weights
    /// would be wrong there; the step then brings the whole trained model back.
    Step stepFor(const Model& edited, const std::vector<ModelPtr>& versions, const Job& job) const;
};

} // namespace graft
