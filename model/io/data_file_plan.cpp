#include "model/io/data_file_plan.h"

#include "model/graph/traversal.h"
#include "model/io/external_data.h"
#include "model/io/load.h"
#include "model/io/places.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace graft {
namespace {

/// Exporters align tensors to at most 64 KiB. A wider gap is a tensor that has been removed.
constexpr uint64_t widestPadding = 64 << 10;

bool hasExternalBytes(const Tensor& tensor) {
    return tensor.isExternal && tensor.missingReason.isEmpty();
}

/// The files as the tensors declare them, or nothing if a tensor has no place yet.
std::optional<std::vector<DataFile>> declaredFiles(const Model& model) {
    std::map<QString, DataFile> byLocation;
    bool complete = true;
    forEachTensor(model, [&](const Tensor& tensor) {
        if (!hasExternalBytes(tensor))
            return;
        if (tensor.externalEntries.empty()) {
            complete = false;
            return;
        }
        const ExternalPlace place = externalPlaceOf(tensor);
        DataFile& file = byLocation[place.location];
        file.location = place.location;
        file.parts.emplace(place.offset, tensor.data);
    });
    if (!complete)
        return std::nullopt;
    std::vector<DataFile> files;
    files.reserve(byLocation.size());
    for (auto& entry : byLocation)
        files.push_back(std::move(entry.second));
    return files;
}

bool isTight(const DataFile& file) {
    uint64_t end = 0;
    for (const auto& [offset, blob] : file.parts) {
        if (offset > end + widestPadding)
            return false;
        end = std::max(end, offset + blob.size());
    }
    return true;
}

bool holdsBytes(const SourceFile& file, uint64_t offset, const Blob& blob, const Task& task) {
    if (const FilePlace place = blob.place(); place.file && place.offset == offset && place.file->isAt(file.path()))
        return true;
    bool equal = offset + blob.size() <= file.size();
    std::string stored;
    if (equal) {
        blob.forEachChunk([&](std::string_view chunk) {
            task.throwIfCancelled();
            stored.resize(chunk.size());
            file.read(offset, stored.data(), stored.size());
            offset += chunk.size();
            equal = equal && stored == chunk;
        });
    }
    return equal;
}

/// The folder being saved to, and the model there that is about to be replaced.
class Destination {
public:
    Destination(const QString& path, const Task& task) : info_(path), task_(&task) {
        try {
            for (const DataFile& file : declaredFiles(loadModel(path)).value_or(std::vector<DataFile>()))
                replacedParts_[file.location] = file.parts.size();
        } catch (const Error&) {
            replacedParts_.clear(); // nothing is there, or no model
        }
    }

    QString freshLocation(int attempt) const {
        return info_.fileName() + (attempt == 0 ? QString() : u'.' + toText(attempt)) + QStringLiteral(".data");
    }

    /// Whether `file` can have its location: that is free, or is the replaced model's and has the right content.
    /// Another model's file is never shared, since exporting that model again would silently change this one.
    bool accept(DataFile& file) const {
        const QFileInfo target(info_.absoluteDir().filePath(file.location));
        file.isInPlace = target.exists() || target.isSymLink();
        // The location is the model's word. It must not plant a file outside the folder, or a hidden one.
        const bool isHarmless = !QDir::isAbsolutePath(file.location) &&
                                liesWithin(target.filePath(), info_.absolutePath()) &&
                                (file.location.startsWith(info_.fileName()) || !file.location.startsWith(u'.')) &&
                                !file.location.contains(u"/.");
        if (!file.isInPlace)
            return isHarmless && isTight(file) && target.absoluteFilePath() != info_.absoluteFilePath();
        const auto replaced = replacedParts_.find(file.location);
        if (replaced == replacedParts_.end() || replaced->second > file.parts.size())
            return false;
        const auto existing = SourceFile::open(target.filePath());
        return std::ranges::all_of(
            file.parts, [&](const auto& part) { return holdsBytes(*existing, part.first, part.second, *task_); });
    }

private:
    QFileInfo info_;
    const Task* task_;
    std::map<QString, size_t> replacedParts_;
};

/// An offset for each external tensor, in the order of forEachTensor.
std::vector<uint64_t> pack(const Model& model, DataFile& file, bool keepOffsets) {
    std::vector<uint64_t> offsets;
    uint64_t end = 0;
    forEachTensor(model, [&](const Tensor& tensor) {
        if (!hasExternalBytes(tensor))
            return;
        // Runtimes map large tensors into memory, which is quickest at a page boundary.
        const uint64_t alignment = tensor.data.size() >= (1 << 20) ? 4096 : std::max(1, bitWidth(tensor.type) / 8);
        offsets.push_back(keepOffsets ? externalPlaceOf(tensor).offset : (end + alignment - 1) / alignment * alignment);
        file.parts.emplace(offsets.back(), tensor.data);
        end = offsets.back() + tensor.data.size();
    });
    return offsets;
}

} // namespace

uint64_t DataFile::size() const {
    uint64_t end = 0;
    for (const auto& [offset, blob] : parts)
        end = std::max(end, offset + blob.size());
    return end;
}

std::set<QString> dataFilesUsedBy(const QString& path) {
    std::set<QString> paths;
    try {
        const QDir folder = QFileInfo(path).absoluteDir();
        for (const DataFile& file : declaredFiles(loadModel(path)).value_or(std::vector<DataFile>()))
            paths.insert(QDir::cleanPath(folder.filePath(file.location)));
    } catch (const Error&) {
        return {};
    }
    return paths;
}

DataFilePlan planDataFiles(const Model& model, const QString& path, const Task& task) {
    std::optional<std::vector<DataFile>> declared = declaredFiles(model);
    if (declared && declared->empty())
        return {model, {}};
    const Destination destination(path, task);
    if (declared && std::ranges::all_of(*declared, [&](DataFile& file) { return destination.accept(file); }))
        return {model, std::move(*declared)};

    DataFile file;
    const std::vector<uint64_t> offsets =
        pack(model, file, declared && declared->size() == 1 && isTight(declared->front()));
    for (int attempt = 0; file.location.isEmpty() || !destination.accept(file); ++attempt)
        file.location = destination.freshLocation(attempt);
    auto offset = offsets.begin();
    Model placed = mapTensors(model, [&](const TensorPtr& tensor) {
        if (!hasExternalBytes(*tensor))
            return tensor;
        Tensor copy = *tensor;
        copy.setExternalPlace(file.location.toStdString(), *offset++);
        return share(std::move(copy));
    });
    return {std::move(placed), {std::move(file)}};
}

} // namespace graft
