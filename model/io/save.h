#pragma once

#include "model/graph/model.h"
#include "model/graph/task.h"

#include <QStringList>

namespace graft {

struct SaveOptions {
    /// Moves embedded weights to a data file even if the model would fit in one file.
    bool externalData = false;
    /// Protobuf's limit. A larger model gets a data file.
    uint64_t largestModelBytes = INT32_MAX;
    /// The model goes on reading its weights where it does now.
    bool isCopy = false;
};

/// Writes the model and its external data, all or nothing, and returns notes for the user. Weights are streamed, and
/// afterwards every version of the model that shares them reads them from the new files.
QStringList saveModel(const Model& model, const QString& path, const SaveOptions& options = {},
                      const Task& task = Task());

} // namespace graft
