#include "model/io/data_file_plan.h"

#include "model/base/logging.h"
#include "model/graph/traversal.h"
#include "model/io/paths.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <map>

namespace graft {
namespace {

std::optional<ExternalPlace> declaredPlaceOf(const Tensor& tensor) {
    try {
        return tensor.isExternal && !tensor.externalEntries.empty() ? std::optional(externalPlaceOf(tensor))
                                                                    : std::nullopt;
    } catch (const Error& error) {
        qCWarning(lcFiles, "Cannot tell where a tensor's data lies: %s", error.what());
        return std::nullopt;
    }
}

bool holdsBytes(const SourceFile& file, uint64_t offset, const Blob& blob, const Task& task) {
    if (offset > file.size() || blob.size() > file.size() - offset)
        return false;
    if (const FilePlace place = blob.place(); place.file && place.offset == offset && place.file->isAt(file.path()))
        return true;
    constexpr uint64_t chunkSize = 1 << 20;
    std::string stored;
    for (uint64_t done = 0; done < blob.size(); done += stored.size()) {
        task.throwIfCancelled();
        stored.resize(std::min(chunkSize, blob.size() - done));
        file.read(offset + done, stored.data(), stored.size());
        if (stored != blob.read(stored.size(), done))
            return false;
    }
    return true;
}

/// The folder being saved to, and the data of the model there that is about to be replaced.
class Destination {
public:
    Destination(const Model& model, const QString& path, const Task& task) : path_(path), task_(&task) {
        forEachTensor(model, [&](const Tensor& tensor) {
            if (const auto file = tensor.data.place().file; file && file->isAt(file->path()))
                filesBeingRead_.insert(file->path());
            if (const std::optional<ExternalPlace> place = declaredPlaceOf(tensor); place && !hasExternalBytes(tensor))
                missingLocations_.insert(place->location);
        });
        // The model's own file may have been deleted, and its data left.
        admit(numberedLocation(0), false);
        if (const std::optional<Model> replaced = modelWithoutReadingWeights(path))
            forEachTensor(*replaced, [&](const Tensor& tensor) { noteReplaced(tensor); });
    }

    /// Where the bytes already are of the tensor, which is the one at `position` among the external ones.
    std::optional<ExternalPlace> find(const Tensor& tensor, size_t position) const {
        std::vector<ExternalPlace> candidates;
        if (const std::optional<ExternalPlace> declared = declaredPlaceOf(tensor))
            candidates.push_back(*declared);
        if (const FilePlace read = tensor.data.place(); read.file && locationsByPath_.contains(read.file->path()))
            candidates.push_back({locationsByPath_.at(read.file->path()), read.offset, {}});
        if (const auto namesake = placesByName_.find(tensor.name); namesake != placesByName_.end())
            candidates.push_back(namesake->second);
        if (position < placesInOrder_.size())
            candidates.push_back(placesInOrder_[position]);
        for (const ExternalPlace& place : candidates) {
            const auto file = files_.find(place.location);
            if (file != files_.end() && holdsBytes(*file->second, place.offset, tensor.data, *task_))
                return place;
        }
        return std::nullopt;
    }

    std::set<QString> ownLocations() const {
        std::set<QString> locations;
        for (const auto& [location, file] : files_) {
            if (!missingLocations_.contains(location) && isOwnDataFile(location, path_))
                locations.insert(location);
        }
        return locations;
    }

    bool canGrow(const QString& location) const { return !fixedLocations_.contains(location); }
    std::shared_ptr<const SourceFile> fileAt(const QString& location) const { return files_.at(location); }

    QString freshLocation() const {
        for (int number = 0;; ++number) {
            QString location = numberedLocation(number);
            const QFileInfo file(QFileInfo(path_).absoluteDir(), location);
            if (!file.exists() && !file.isSymLink() && !missingLocations_.contains(location))
                return location;
        }
    }

private:
    QString numberedLocation(int number) const {
        return QFileInfo(path_).fileName() + (number == 0 ? QString() : u'.' + toQString(number)) + ".data";
    }

    /// A file that the replaced model may not read counts only if the saved one was trusted with it.
    void admit(const QString& location, bool isRead) {
        if (files_.contains(location))
            return;
        const QFileInfo file(dataFilePath(path_, location));
        if (!file.isFile() || isSameFile(file.filePath(), path_) ||
            (!isRead && !filesBeingRead_.contains(file.canonicalFilePath())))
            return;
        files_[location] = SourceFile::open(file.filePath());
        locationsByPath_[file.canonicalFilePath()] = location;
    }

    void noteReplaced(const Tensor& tensor) {
        const std::optional<ExternalPlace> place = declaredPlaceOf(tensor);
        if (!place)
            return;
        admit(place->location, hasExternalBytes(tensor));
        // New bytes would fill a tensor that is cut off, and ONNX's library reads one without a length to the end.
        if (!hasExternalBytes(tensor) || !place->length)
            fixedLocations_.insert(place->location);
        placesByName_.emplace(tensor.name, *place);
        placesInOrder_.push_back(*place);
    }

    QString path_;
    const Task* task_;
    std::set<QString> filesBeingRead_;
    /// Those in which the saved model refers to bytes that are not there.
    std::set<QString> missingLocations_;
    std::set<QString> fixedLocations_;
    /// By location.
    std::map<QString, std::shared_ptr<const SourceFile>> files_;
    std::map<QString, QString> locationsByPath_;
    std::map<std::string, ExternalPlace> placesByName_;
    std::vector<ExternalPlace> placesInOrder_;
};

} // namespace

bool hasExternalBytes(const Tensor& tensor) {
    return tensor.isExternal && tensor.missingReason.isEmpty();
}

uint64_t alignmentOf(const Tensor& tensor) {
    // Runtimes map large tensors into memory, which is quickest at a page boundary.
    return tensor.data.size() >= (1 << 20) ? 4096 : std::max(1, bitWidth(tensor.type) / 8);
}

uint64_t roundedUp(uint64_t offset, uint64_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

bool isOwnDataFile(const QString& location, const QString& modelPath) {
    const QFileInfo model(modelPath);
    const QFileInfo file(linkChain(dataFilePath(modelPath, location)).back());
    const bool isNamedAfterModel = file.fileName().startsWith(model.fileName());
    const QString inFolder = u'/' + QDir(model.absoluteDir().canonicalPath()).relativeFilePath(file.filePath());
    const bool isHidden = inFolder.contains(u"/.");
    const QString ending = file.fileName().section(u'.', -1).section(u'_', -1);
    const bool looksLikeData = QStringList{"data", "bin", "weight", "weights"}.contains(ending);
    return (isNamedAfterModel || (looksLikeData && !isHidden)) && liesWithin(file.filePath(), model.absolutePath()) &&
           !isInModelCache(file.filePath()) && (!file.exists() || file.isWritable());
}

DataHome::DataHome(const QString& path) : modelPath(path) {
    const QFileInfo link(path);
    if (!link.isSymLink() || !link.exists() || link.canonicalPath() == link.absoluteDir().canonicalPath())
        return;
    bool isBesideLink = false;
    bool isBesideTarget = false;
    if (const std::optional<Model> replaced = modelWithoutReadingWeights(path)) {
        forEachTensor(*replaced, [&](const Tensor& tensor) {
            if (const std::optional<ExternalPlace> place = declaredPlaceOf(tensor)) {
                isBesideLink = isBesideLink || link.absoluteDir().exists(place->location);
                isBesideTarget = isBesideTarget || QDir(link.canonicalPath()).exists(place->location);
            }
        });
    }
    if (isBesideLink && !isBesideTarget)
        return;
    modelPath = link.canonicalFilePath();
    if (isBesideLink)
        linkFolder = link.absolutePath();
}

DataFilePlan::DataFilePlan(Model model, const QString& path, const Task& task) : model_(std::move(model)) {
    const Destination destination(model_, path, task);
    ownLocations_ = destination.ownLocations();
    forEachTensor(model_, [&](const Tensor& tensor) {
        if (hasExternalBytes(tensor))
            keptPlaces_.push_back(destination.find(tensor, keptPlaces_.size()));
    });
    if (std::ranges::all_of(keptPlaces_, [](const auto& place) { return place.has_value(); }))
        return;
    const auto growing =
        std::ranges::find_if(ownLocations_, [&](const QString& location) { return destination.canGrow(location); });
    if (growing == ownLocations_.end()) {
        location_ = destination.freshLocation();
    } else {
        location_ = *growing;
        grownFile_ = destination.fileAt(location_);
    }
}

PlacedModel DataFilePlan::place(uint64_t end) const {
    std::vector<DataPart> parts;
    // Tensors that share their bytes go on doing so.
    std::map<std::tuple<std::shared_ptr<const SourceFile>, uint64_t, uint64_t>, uint64_t> copied;
    const auto append = [&](const Tensor& tensor) {
        const FilePlace source = tensor.data.place();
        const uint64_t offset = roundedUp(end, alignmentOf(tensor));
        const auto [known, isFirst] =
            copied.emplace(std::tuple(source.file, source.offset, tensor.data.size()), offset);
        if (source.file && !isFirst)
            return known->second;
        parts.push_back({offset, tensor.data});
        end = offset + tensor.data.size();
        return offset;
    };
    auto next = keptPlaces_.begin();
    Model placed = mapTensors(model_, [&](const TensorPtr& tensor) {
        if (!hasExternalBytes(*tensor))
            return tensor;
        const std::optional<ExternalPlace>& kept = *next++;
        const std::optional<ExternalPlace> declared = declaredPlaceOf(*tensor);
        const bool isAsDeclared =
            kept && declared && kept->location == declared->location && kept->offset == declared->offset;
        // A checksum is that of the whole file.
        const bool outgrowsEntries = isAsDeclared && kept->location == location_ &&
                                     (!declared->length || findEntry(tensor->externalEntries, "checksum"));
        if (isAsDeclared && !outgrowsEntries)
            return tensor;
        Tensor copy = *tensor;
        copy.setExternalPlace(toStdString(kept ? kept->location : location_), kept ? kept->offset : append(*tensor));
        return share(std::move(copy));
    });
    return {std::move(placed), std::move(parts)};
}

} // namespace graft
