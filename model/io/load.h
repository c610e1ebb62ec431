#pragma once

#include "model/graph/model.h"

namespace graft {

struct LoadOptions {
    /// A model file up to this size is read whole, so that it no longer matters what happens to the file.
    uint64_t eagerFileBytes = 8 << 20;
    /// In larger files and in data files, tensors of this size and more stay on disk.
    uint64_t lazyTensorBytes = 4 << 10;
    /// Reads data files that an absolute path, ".." or a link puts outside the model's folder.
    bool allowsOutsideData = false;
};

/// Opens a model and its external data. A tensor whose data file is missing is marked, not refused.
/// Throws an Error that says what is wrong with the file.
Model loadModel(const QString& path, const LoadOptions& options = {});

/// For a look at where a file keeps its weights; only the smallest are read. Nothing if it is no model.
std::optional<Model> modelWithoutReadingWeights(const QString& path);

/// Throws if a file with this model would be past one of the reader's limits. `path` is where it is to be written.
void requireReadable(const Model& model, const QString& path);

/// `origin` names the bytes in messages.
Model loadModelFromBytes(std::string_view bytes, const QString& origin);

} // namespace graft
