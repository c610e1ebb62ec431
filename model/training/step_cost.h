#pragma once

#include "model/training/step_model.h"

namespace graft {

/// What one step takes, as far as the graph tells.
struct StepCost {
    int64_t batchSize = 1;
    /// Of the forward pass.
    double multiplyAdds = 0;
    /// The frozen weights, the trained ones, and the values that the backward pass needs.
    double frozenBytes = 0;
    double weightBytes = 0;
    double activationBytes = 0;

    /// With the gradients and the optimizer's moments.
    double bytesFor(const UpdateRule& rule) const;
    /// Throws an Error that names the batch size which would fit.
    void requireMemory(const UpdateRule& rule, uint64_t availableBytes, bool isBatchFixed) const;
};

/// `sample` holds inputs of the objective, whose first axes stand for the batch.
StepCost estimateStepCost(const Model& objective, const std::vector<TensorPtr>& weights, const NamedValues& sample,
                          int64_t batchSize, const Job& job);

} // namespace graft
