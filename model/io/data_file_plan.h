#pragma once

#include "model/graph/model.h"
#include "model/graph/task.h"

#include <map>
#include <set>

namespace graft {

/// One external data file of a save.
struct DataFile {
    /// Relative to the model's folder.
    QString location;
    /// By offset. Tensors that share their bytes have the same offset.
    std::multimap<uint64_t, Blob> parts;
    /// The file is already there with this content, and is left alone.
    bool isInPlace = false;

    uint64_t size() const;
};

struct DataFilePlan {
    /// The model to write, whose external tensors refer to `files`.
    Model model;
    std::vector<DataFile> files;
};

/// The data files that the model file at `path` refers to, as absolute paths; none if it is no readable model.
std::set<QString> dataFilesUsedBy(const QString& path);

/// Decides where the external tensors go when the model is saved to `path`. References stay as they are wherever that
/// is possible. A file that exists is never planned to be overwritten, since two files cannot be replaced at once.
DataFilePlan planDataFiles(const Model& model, const QString& path, const Task& task);

} // namespace graft
