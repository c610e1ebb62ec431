#include "model/io/save.h"

#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/compaction.h"
#include "model/io/data_file_writer.h"
#include "model/io/file_lock.h"
#include "model/io/onnx_codec.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

namespace graft {
namespace {

Model withExternalWeights(const Model& model) {
    // Smaller tensors stay, since shape inference cannot read external ones.
    constexpr uint64_t smallestExternal = 1024;
    return mapTensors(model, [](const TensorPtr& tensor) {
        if (tensor->isExternal || !tensor->hasPackedData() || tensor->data.size() < smallestExternal)
            return tensor;
        Tensor copy = *tensor;
        copy.isExternal = true;
        copy.externalEntries.clear();
        return share(std::move(copy));
    });
}

bool usesDataFiles(const Model& model) {
    bool uses = false;
    forEachTensor(model, [&](const Tensor& tensor) { uses = uses || hasExternalBytes(tensor); });
    return uses;
}

void rebindToSavedFiles(const Model& saved, const EncodedMessage& message, const QString& path) {
    const auto modelFile = SourceFile::open(path);
    uint64_t inserted = 0;
    for (const EncodedMessage::Insert& insert : message.inserts) {
        insert.blob.rebind({modelFile, insert.position + inserted});
        inserted += insert.blob.size();
    }
    std::map<QString, std::shared_ptr<const SourceFile>> files;
    forEachTensor(saved, [&](const Tensor& tensor) {
        if (!hasExternalBytes(tensor))
            return;
        const ExternalPlace place = externalPlaceOf(tensor);
        std::shared_ptr<const SourceFile>& file = files[place.location];
        if (!file)
            file = SourceFile::open(dataFilePath(path, place.location));
        tensor.data.rebind({file, place.offset});
    });
}

/// One save. Until the model's file is renamed, destroying it takes back all that it has written.
class Saver {
public:
    Saver(const QString& path, const SaveOptions& options, const Task& task)
        : modelFile_(path), home_(path), options_(options), task_(&task) {}

    QStringList save(const Model& given) {
        const bool needsDataFile = options_.externalData || encodeModel(given).size() > options_.largestModelBytes;
        placed_ = needsDataFile ? withExternalWeights(given) : given;
        if (options_.compacts || usesDataFiles(placed_))
            planData();
        saved_ = repacked(placed_, compaction_, &Repacking::interimLocation);
        message_ = encodeModel(saved_);
        if (message_.size() > options_.largestModelBytes)
            throw Error(Tr::tr("Cannot write %1: even without its weights the model is over ONNX's limit of 2 GB."),
                        path());
        requireReadable(saved_, path());

        writeAndCommit();
        if (options_.compacts)
            finishCompaction();
        if (!options_.isCopy)
            rebindToSavedFiles(saved_, message_, path());
        forEachTensor(saved_, [&](const Tensor& tensor) {
            if (!tensor.missingReason.isEmpty())
                notes_ << formatMessage(Tr::tr("%1 The saved model still refers to it."), tensor.missingReason);
        });
        notes_.removeDuplicates();
        return notes_;
    }

private:
    struct DataWrite {
        std::unique_ptr<DataFileWriter> writer;
        std::vector<DataPart> parts;
    };

    const QString& path() const { return home_.modelPath; }
    QString pathOf(const QString& location) const { return QFileInfo(path()).absoluteDir().filePath(location); }

    void planData() {
        const DataFilePlan plan(placed_, path(), *task_);
        // Looking for other readers opens the data file, so it comes before the claim on that.
        if (options_.compacts) {
            Model model = plan.place(plan.grownFile() ? plan.grownFile()->size() : 0).model;
            compaction_ = planCompaction(model, plan, path());
            for (const Repacking& file : compaction_.files) {
                if (!file.parts.empty())
                    writes_.push_back({DataFileWriter::create(pathOf(file.interimLocation), path()), file.parts});
            }
            if (std::ranges::count(compaction_.files, plan.location(), &Repacking::location) > 0) {
                placed_ = std::move(model);
                return;
            }
        }
        std::unique_ptr<DataFileWriter> writer;
        if (plan.grownFile()) {
            writer = DataFileWriter::extend(*plan.grownFile(), *task_);
        } else if (!plan.location().isEmpty()) {
            writer = DataFileWriter::create(pathOf(plan.location()), path());
            newLocation_ = plan.location();
            notes_ << formatMessage(Tr::tr("The weights are in %1, which must stay beside the model."), newLocation_);
        }
        auto [model, newParts] = plan.place(writer ? writer->start() : 0);
        placed_ = std::move(model);
        if (writer)
            writes_.push_back({std::move(writer), std::move(newParts)});
    }

    void writeAndCommit() {
        uint64_t total = message_.size();
        for (const DataWrite& data : writes_) {
            for (const DataPart& part : data.parts)
                total += part.blob.size();
        }
        uint64_t done = 0;
        const auto writeTo = [&](auto& file) {
            return [&](std::string_view chunk) {
                file.write(chunk);
                done += chunk.size();
                task_->reportProgress(static_cast<double>(done) / static_cast<double>(total));
            };
        };
        for (const auto& [writer, parts] : writes_) {
            uint64_t end = writer->start();
            for (const auto& [offset, blob] : parts) {
                writer->write(std::string(offset - end, '\0'));
                blob.forEachChunk(writeTo(*writer));
                end = offset + blob.size();
            }
        }
        message_.forEachChunk(writeTo(modelFile_));
        for (const DataWrite& data : writes_)
            data.writer->finish();

        const QString link = linkNewDataFile();
        auto unlink = qScopeGuard([&] {
            if (!link.isEmpty())
                removeFileOrLog(link);
        });
        commit(modelFile_); // the one step that switches from the old model and data to the new
        unlink.dismiss();
        for (const DataWrite& data : writes_)
            data.writer->keep();
        writes_.clear();
    }

    /// Returns the link, if one is needed.
    QString linkNewDataFile() const {
        if (newLocation_.isEmpty() || home_.linkFolder.isEmpty())
            return {};
        QFile target(pathOf(newLocation_));
        QString link = QDir(home_.linkFolder).filePath(newLocation_);
        if (!target.link(link))
            throw Error(Tr::tr("Cannot write %1: %2."), link, target.errorString());
        return link;
    }

    void commit(AtomicFile& file) {
        std::unique_ptr<FileLock> lock = FileLock::ofNewFile(file.descriptor());
        file.commit();
        lock_ = std::move(lock);
    }

    /// The model is saved by now, so a failure is only a note.
    void finishCompaction() {
        try {
            if (!compaction_.files.empty()) {
                syncFolderOf(path());
                restoreDataFileNames(compaction_, path());
                Model model = repacked(placed_, compaction_, &Repacking::finalLocation);
                EncodedMessage message = encodeModel(model);
                AtomicFile file(path());
                message.forEachChunk([&](std::string_view chunk) { file.write(chunk); });
                commit(file);
                saved_ = std::move(model);
                message_ = std::move(message);
                syncFolderOf(path());
                removeCompactedFiles(compaction_, path());
            }
            notes_ << compactionNotes(compaction_);
        } catch (const Error& error) {
            notes_ << formatMessage(
                Tr::tr("The model was saved, but its data file still has a temporary name. Compact it again. %1"),
                error.message());
        }
    }

    AtomicFile modelFile_;
    DataHome home_;
    SaveOptions options_;
    const Task* task_;
    /// With its tensors' places before any compaction.
    Model placed_;
    /// What the model's file holds, or is about to.
    Model saved_;
    EncodedMessage message_;
    Compaction compaction_;
    std::vector<DataWrite> writes_;
    QString newLocation_;
    /// Keeps other Grafts off the written file until the save is over.
    std::unique_ptr<FileLock> lock_;
    QStringList notes_;
};

} // namespace

QStringList saveModel(const Model& model, const QString& path, const SaveOptions& options, const Task& task) {
    return Saver(path, options, task).save(model);
}

} // namespace graft
