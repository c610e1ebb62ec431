#include "model/io/compaction.h"

#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/data_file_writer.h"
#include "model/io/paths.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>
#include <numeric>

namespace graft {
namespace {

QString pathBeside(const QString& modelPath, const QString& location) {
    return QFileInfo(modelPath).absoluteDir().filePath(location);
}

QString freshInterimLocation(const QString& location, const QString& modelPath) {
    for (int number = 1;; ++number) {
        QString interim = formatMessage("%1.packed%2.data", location, number);
        if (const QFileInfo file(pathBeside(modelPath, interim)); !file.exists() && !file.isSymLink())
            return interim;
    }
}

QString finalLocationOf(const QString& location, const QString& modelPath) {
    static const QRegularExpression interimEnding(R"(\.packed\d+\.data$)");
    const QString original = QString(location).remove(interimEnding);
    return isOwnDataFile(original, modelPath) ? original : location;
}

/// `tensors` are by offset and size. They keep their order, and none is aligned more strictly than it was, so that the
/// file cannot grow.
Repacking repackingOf(const QString& location, const std::map<std::pair<uint64_t, uint64_t>, Tensor>& tensors,
                      const QString& modelPath) {
    const QString finalLocation = finalLocationOf(location, modelPath);
    Repacking repacking{location, finalLocation, freshInterimLocation(finalLocation, modelPath)};
    auto oldEnd = static_cast<uint64_t>(QFileInfo(pathBeside(modelPath, location)).size());
    uint64_t end = 0;
    for (const auto& [place, tensor] : tensors) {
        const auto [offset, size] = place;
        const uint64_t newOffset = roundedUp(end, std::gcd(alignmentOf(tensor), offset));
        repacking.parts.push_back({newOffset, tensor.data});
        repacking.offsets[place] = newOffset;
        end = newOffset + size;
        oldEnd = std::max(oldEnd, offset + size);
    }
    repacking.unusedBytes = oldEnd - std::min(oldEnd, end);
    return repacking;
}

/// The files beside the model that are named like a model, or like a copy of this one, and read the data file.
QStringList otherReadersOf(const QString& dataPath, const QString& modelPath) {
    const QFileInfo model(modelPath);
    QStringList readers;
    for (const QFileInfo& file : model.absoluteDir().entryInfoList(QDir::Files)) {
        const bool mayBeModel = file.fileName().contains(u".onnx") || file.fileName().contains(model.baseName());
        if (!mayBeModel || linkChain(file.filePath()).back() == linkChain(modelPath).back())
            continue;
        if (const std::optional<Model> other = modelWithoutReadingWeights(file.filePath());
            other && std::ranges::any_of(dataFilesOf(*other, file.filePath()), [&](const QString& path) {
                return linkChain(path).back() == linkChain(dataPath).back();
            }))
            readers << file.fileName();
    }
    return readers;
}

} // namespace

uint64_t Compaction::unusedBytes() const {
    uint64_t total = 0;
    for (const Repacking& file : files)
        total += file.unusedBytes;
    return total;
}

QStringList Compaction::locations() const {
    QStringList names;
    for (const Repacking& file : files)
        names << file.finalLocation;
    return names;
}

Compaction planCompaction(const Model& placed, const DataFilePlan& plan, const QString& path) {
    std::map<QString, std::map<std::pair<uint64_t, uint64_t>, Tensor>> tensorsByLocation;
    forEachTensor(placed, [&](const Tensor& tensor) {
        if (hasExternalBytes(tensor)) {
            const ExternalPlace place = externalPlaceOf(tensor);
            tensorsByLocation[place.location].emplace(std::pair(place.offset, tensor.data.size()), tensor);
        }
    });
    Compaction compaction;
    for (const QString& location : plan.ownLocations()) {
        Repacking repacking = repackingOf(location, tensorsByLocation[location], path);
        if (repacking.unusedBytes == 0 && repacking.finalLocation == location)
            continue;
        const QStringList readers = otherReadersOf(pathBeside(path, repacking.finalLocation), path);
        if (!readers.isEmpty() && !location.startsWith(QFileInfo(path).fileName()))
            throw Error(Tr::tr("%1 is not compacted, because it also holds the weights of %2. Save this model under "
                               "a new name, which gives it a data file of its own."),
                        location, readers.join(", "));
        compaction.otherReaders << readers;
        compaction.files.push_back(std::move(repacking));
    }
    compaction.otherReaders.removeDuplicates();
    return compaction;
}

Compaction previewCompaction(const Model& model, const QString& path, const Task& task) {
    const QString home = DataHome(path).modelPath;
    const DataFilePlan plan(model, home, task);
    return planCompaction(plan.place(plan.grownFile() ? plan.grownFile()->size() : 0).model, plan, home);
}

Model repacked(const Model& placed, const Compaction& compaction, QString Repacking::* name) {
    return mapTensors(placed, [&](const TensorPtr& tensor) {
        if (compaction.files.empty() || !hasExternalBytes(*tensor))
            return tensor;
        const ExternalPlace place = externalPlaceOf(*tensor);
        const auto file = std::ranges::find(compaction.files, place.location, &Repacking::location);
        if (file == compaction.files.end())
            return tensor;
        Tensor copy = *tensor;
        copy.setExternalPlace(toStdString((*file).*name), file->offsets.at({place.offset, tensor->data.size()}));
        return share(std::move(copy));
    });
}

void restoreDataFileNames(const Compaction& compaction, const QString& path) {
    const auto native = [](const QString& name) { return QFile::encodeName(name).toStdString(); };
    for (const Repacking& file : compaction.files) {
        if (file.parts.empty())
            continue;
        const QString interim = pathBeside(path, file.interimLocation);
        const QString twin = pathBeside(path, freshInterimLocation(file.finalLocation, path));
        const QString target = linkChain(pathBeside(path, file.finalLocation)).back();
        std::error_code failure;
        std::filesystem::create_hard_link(native(interim), native(twin), failure);
        // Memory cards and some network drives have no hard links.
        if (failure)
            std::filesystem::copy_file(native(interim), native(twin), failure);
        if (!failure)
            std::filesystem::rename(native(twin), native(target), failure);
        if (failure) {
            removeFileOrLog(twin);
            throw Error(Tr::tr("Cannot write %1: %2."), target, failure.message());
        }
        syncFolderOf(target);
    }
}

void removeCompactedFiles(const Compaction& compaction, const QString& path) {
    for (const Repacking& file : compaction.files) {
        if (!file.parts.empty())
            removeFileOrLog(pathBeside(path, file.interimLocation));
        if (file.parts.empty() || file.location != file.finalLocation)
            removeFileOrLog(pathBeside(path, file.location));
    }
}

QStringList compactionNotes(const Compaction& compaction) {
    if (compaction.unusedBytes() == 0)
        return {Tr::tr("The data file holds nothing that this model does not use.")};
    QStringList notes{
        formatMessage(Tr::tr("Removed %1 from %2: weights that this model no longer uses. Older copies of the "
                             "model that shared the file have lost their weights."),
                      byteSizeText(compaction.unusedBytes()), compaction.locations().join(", "))};
    if (!compaction.otherReaders.isEmpty())
        notes << formatMessage(Tr::tr("In this folder, that applies to %1."), compaction.otherReaders.join(", "));
    return notes;
}

} // namespace graft
