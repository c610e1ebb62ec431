#pragma once

#include "model/base/task.h"
#include "model/graph/model.h"

#include <QStringList>

namespace graft {

struct SaveOptions {
    /// Moves embedded weights to a data file even if the model would fit in one file.
    bool externalData = false;
    /// Protobuf's limit. A larger model gets a data file.
    uint64_t largestModelBytes = INT32_MAX;
    /// The model goes on reading its weights where it does now. Otherwise every version of it that shares them reads
    /// them from the written files afterwards.
    bool isCopy = true;
    /// Then rewrites the data files without the bytes that this model does not use, though another may.
    bool compacts = false;
};

/// Writes the model and its external data, all or nothing, and returns notes for the user. Weights are streamed. A data
/// file that exists is only added to. A model that Graft could not open again is refused.
QStringList saveModel(const Model& model, const QString& path, const SaveOptions& options = {},
                      const Task& task = Task());

} // namespace graft
