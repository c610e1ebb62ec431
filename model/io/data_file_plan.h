#pragma once

#include "model/base/task.h"
#include "model/io/external_data.h"

#include <set>

namespace graft {

/// Bytes at their offset in a data file.
struct DataPart {
    uint64_t offset = 0;
    Blob blob;
};

/// A model whose external tensors all have their places.
struct PlacedModel {
    Model model;
    /// Those that are still to be written, by offset.
    std::vector<DataPart> newParts{};
};

/// Decides where the external tensors go when a model is saved. A tensor stays where the model that is replaced has the
/// same bytes. The others go to the end of that model's data file, or else to a new one; so no byte that another model
/// may read is touched.
class DataFilePlan {
public:
    DataFilePlan(Model model, const QString& path, const Task& task);

    /// The file for the tensors that do not stay, relative to the model's folder; empty if all do.
    const QString& location() const { return location_; }
    /// That file; null if it is a new one.
    const std::shared_ptr<const SourceFile>& grownFile() const { return grownFile_; }
    /// The data files of the replaced model that are Graft's to rewrite.
    const std::set<QString>& ownLocations() const { return ownLocations_; }

    /// The tensors that do not stay follow each other from `end` on.
    PlacedModel place(uint64_t end) const;

private:
    Model model_;
    /// For each tensor with external bytes, in the order of forEachTensor.
    std::vector<std::optional<ExternalPlace>> keptPlaces_;
    QString location_;
    std::shared_ptr<const SourceFile> grownFile_;
    std::set<QString> ownLocations_;
};

bool hasExternalBytes(const Tensor& tensor);
/// What a tensor's offset should be a multiple of.
uint64_t alignmentOf(const Tensor& tensor);
uint64_t roundedUp(uint64_t offset, uint64_t alignment);

/// Whether Graft may write to this data file. A model may name any file, and a stranger's must not get that changed.
bool isOwnDataFile(const QString& location, const QString& modelPath);

/// The path whose folder the model's data files belong in. Saving through a link leaves them beside the file that it
/// points to, unless they lie beside the link alone.
struct DataHome {
    explicit DataHome(const QString& path);

    QString modelPath;
    /// If the data was linked as the model is: where a new data file needs its link.
    QString linkFolder;
};

} // namespace graft
