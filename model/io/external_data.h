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

/// Where a model at `modelPath` finds the data file: beside itself or, if it is a link, beside what it points to.
QString dataFilePath(const QString& modelPath, const QString& location);
/// The paths of all data files that the model names, whether or not they can be read.
QStringList dataFilesOf(const Model& model, const QString& modelPath);

/// Points each external tensor's data into its file, or records why that is not possible.
Model attachExternalData(const Model& model, const QString& modelPath, const LoadOptions& options);

} // namespace graft
