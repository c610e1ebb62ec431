#pragma once

#include "model/io/load.h"

namespace graft {

/// Where an external tensor says that its elements are.
struct ExternalPlace {
    QString location;
    uint64_t offset = 0;
    std::optional<uint64_t> length;
};

/// Throws if the entries make no sense.
ExternalPlace externalPlaceOf(const Tensor& tensor);

/// Points each external tensor's data into its file, or records why that is not possible.
Model attachExternalData(const Model& model, const QString& modelPath, const LoadOptions& options);

} // namespace graft
