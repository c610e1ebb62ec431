#pragma once

#include "model/graph/model.h"

namespace graft {

/// Where an external tensor says that its elements are.
struct ExternalPlace {
    QString location;
    uint64_t offset = 0;
    std::optional<uint64_t> length;
};

/// Throws if the entries make no sense, or lead out of the model's folder.
ExternalPlace externalPlaceOf(const Tensor& tensor);

/// Points each external tensor's data into its file, or records why that is not possible.
Model attachExternalData(const Model& model, const QString& modelPath, uint64_t lazyTensorBytes);

} // namespace graft
