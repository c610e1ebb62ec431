#pragma once

#include "model/base/task.h"
#include "model/graph/model.h"

// A skeleton is a model's bytes without its large tensors, as the runtime helper gets it.

namespace graft {

/// Large tensors become external ones that the checker does not look for.
std::string skeletonForChecking(const Model& model);

struct RunnableSkeleton {
    std::string bytes;
    /// The folder that its external locations start from.
    std::string dataFolder;
};

/// Tensors on disk become external ones that point at where their bytes lie, which may be inside an .onnx file. Bytes
/// whose file has lost its path, such as those that only the undo history needs after a save, are first copied to a
/// private file. Throws if a tensor cannot be read.
RunnableSkeleton skeletonForRunning(const Model& model, const Task& task);

} // namespace graft
