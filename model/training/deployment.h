#pragma once

#include "model/training/evaluation.h"

namespace graft {

struct SampledAccuracy {
    double share = 0;
    int64_t samples = 0;

    /// "91.5 %".
    QString text() const;
};

/// On up to so many samples from all over the data, with the runtime's optimizer on, as the model is deployed. Nothing
/// if the data has no labels for a classifier.
std::optional<SampledAccuracy> accuracyAsDeployed(const Model& model, const InputSettings& inputs,
                                                  RuntimeOptions runtime, int64_t mostSamples, const Job& job);

} // namespace graft
