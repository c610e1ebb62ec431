#pragma once

#include "model/io/data_file_plan.h"

#include <QStringList>

#include <map>

// Rewriting data files without the bytes that one model no longer uses. Two files cannot be replaced at once, so the
// model first moves to a packed file of another name, and returns to the old name once that holds the packed bytes too.

namespace graft {

/// One data file, as it would be without its unused bytes.
struct Repacking {
    QString location;
    /// Differs only for the interim file of a compaction that was killed.
    QString finalLocation;
    QString interimLocation;
    /// None if the file is not used at all.
    std::vector<DataPart> parts{};
    /// The new offset of each part, by its old offset and size.
    std::map<std::pair<uint64_t, uint64_t>, uint64_t> offsets{};
    uint64_t unusedBytes = 0;
};

struct Compaction {
    std::vector<Repacking> files{};
    /// The other models in the folder that read those files.
    QStringList otherReaders{};

    uint64_t unusedBytes() const;
    QStringList locations() const;
};

/// For a model that has its places by `plan`, and is saved to `path`. Throws if a file is rather another model's.
Compaction planCompaction(const Model& placed, const DataFilePlan& plan, const QString& path);
/// What compacting would do if the model were saved to `path` now. It writes nothing.
Compaction previewCompaction(const Model& model, const QString& path, const Task& task);

/// `name` chooses between the interim and the final location.
Model repacked(const Model& placed, const Compaction& compaction, QString Repacking::* name);

/// Once the model at `path` reads the interim files: gives their content the final names too.
void restoreDataFileNames(const Compaction& compaction, const QString& path);
/// Once it reads the final ones.
void removeCompactedFiles(const Compaction& compaction, const QString& path);

/// What was removed, and who loses by that.
QStringList compactionNotes(const Compaction& compaction);

} // namespace graft
