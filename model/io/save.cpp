#include "model/io/save.h"

#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/data_file_plan.h"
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

class ProgressWriter {
public:
    ProgressWriter(const Task& task, uint64_t total) : task_(&task), total_(std::max<uint64_t>(total, 1)) {}

    void write(AtomicFile& file, std::string_view bytes) {
        file.write(bytes);
        done_ += bytes.size();
        task_->reportProgress(static_cast<double>(done_) / static_cast<double>(total_));
    }

private:
    const Task* task_;
    uint64_t total_;
    uint64_t done_ = 0;
};

void writeDataFile(const DataFile& data, const QString& path, ProgressWriter& writer) {
    QDir().mkpath(QFileInfo(path).path());
    AtomicFile file(path);
    uint64_t end = 0;
    for (const auto& [offset, blob] : data.parts) {
        if (offset > end)
            writer.write(file, std::string(offset - end, '\0'));
        end = std::max(end, offset);
        uint64_t position = offset;
        blob.forEachChunk([&](std::string_view chunk) {
            // Bytes that two tensors share are written once.
            const uint64_t written = std::min<uint64_t>(chunk.size(), end - position);
            writer.write(file, chunk.substr(written));
            position += chunk.size();
            end = std::max(end, position);
        });
    }
    file.commit();
}

void rebindToSavedFiles(const EncodedMessage& message, const DataFilePlan& plan, const QString& path) {
    const auto modelFile = SourceFile::open(path);
    uint64_t inserted = 0;
    for (const EncodedMessage::Insert& insert : message.inserts) {
        insert.blob.rebind({modelFile, insert.position + inserted});
        inserted += insert.blob.size();
    }
    for (const DataFile& data : plan.files) {
        const auto file = SourceFile::open(QFileInfo(path).absoluteDir().filePath(data.location));
        for (const auto& [offset, blob] : data.parts)
            blob.rebind({file, offset});
    }
}

/// A model may name any file of its folder as its data, and a stranger's model must not get that file removed.
bool looksLikeDataOf(const QFileInfo& file, const QFileInfo& model) {
    return file.fileName().startsWith(model.fileName()) ||
           QStringList{"data", "bin", "onnx_data", "weight", "weights"}.contains(file.suffix());
}

/// Where the model's data files belong. Saving through a link leaves them beside the file that it points to, unless
/// they lie beside the link alone.
struct DataHome {
    explicit DataHome(const QString& path) : modelPath(path) {
        const QFileInfo link(path);
        if (!link.isSymLink() || !link.exists() || link.canonicalPath() == link.absoluteDir().canonicalPath())
            return;
        const bool isBesideLink =
            std::ranges::any_of(dataFilesUsedBy(path), qOverload<const QString&>(&QFileInfo::exists));
        if (isBesideLink && dataFilesUsedBy(link.canonicalFilePath()).empty())
            return;
        modelPath = link.canonicalFilePath();
        if (isBesideLink)
            linkFolder = link.absolutePath();
    }

    QString modelPath;
    /// If the data was linked as the model is: where a new data file needs its link.
    QString linkFolder;
};

/// Removes the replaced model's data files, except those that a model in the folder still uses.
void removeStaleFiles(std::set<QString> candidates, const QString& path) {
    const auto spare = [&](const QString& modelPath) {
        if (candidates.empty())
            return;
        for (const QString& used : dataFilesUsedBy(modelPath))
            candidates.erase(used);
    };
    spare(path);
    if (candidates.empty())
        return;
    for (const QFileInfo& sibling :
         QFileInfo(path).absoluteDir().entryInfoList({QStringLiteral("*.onnx*")}, QDir::Files))
        spare(sibling.filePath());
    for (const QString& stale : candidates) {
        if (looksLikeDataOf(QFileInfo(stale), QFileInfo(path)) &&
            QFileInfo(stale).canonicalFilePath() != QFileInfo(path).canonicalFilePath())
            QFile::remove(stale);
    }
}

QStringList notesOn(const DataFilePlan& plan) {
    QStringList notes;
    for (const DataFile& file : plan.files) {
        if (!file.isInPlace && plan.files.size() == 1)
            notes << fillIn(Tr::tr("The weights are in %1, which must stay beside the model."), file.location);
    }
    forEachTensor(plan.model, [&](const Tensor& tensor) {
        if (!tensor.missingReason.isEmpty())
            notes << fillIn(Tr::tr("%1 The saved model still refers to it."), tensor.missingReason);
    });
    notes.removeDuplicates();
    return notes;
}

} // namespace

QStringList saveModel(const Model& model, const QString& givenPath, const SaveOptions& options, const Task& task) {
    AtomicFile modelFile(givenPath);
    const DataHome home(givenPath);
    const QString& path = home.modelPath;
    const bool needsDataFile = options.externalData || encodeModel(model).size() > options.largestModelBytes;
    const DataFilePlan plan = planDataFiles(needsDataFile ? withExternalWeights(model) : model, path, task);
    const EncodedMessage message = encodeModel(plan.model);
    if (message.size() > options.largestModelBytes)
        throw Error(Tr::tr("Cannot write %1: even without its weights the model is over ONNX's limit of 2 GB."), path);

    uint64_t total = message.size();
    for (const DataFile& data : plan.files)
        total += data.isInPlace ? 0 : data.size();
    ProgressWriter writer(task, total);
    const std::set<QString> replacedDataFiles = dataFilesUsedBy(path);

    QStringList created;
    auto rollback = qScopeGuard([&] {
        for (const QString& file : created)
            QFile::remove(file);
    });
    for (const DataFile& data : plan.files) {
        if (data.isInPlace)
            continue;
        const QString dataPath = QFileInfo(path).absoluteDir().filePath(data.location);
        writeDataFile(data, dataPath, writer);
        created << dataPath;
        if (QFileInfo::exists(path))
            QFile::setPermissions(dataPath, QFile::permissions(path));
        if (!home.linkFolder.isEmpty()) {
            QFile target(dataPath);
            const QString link = QDir(home.linkFolder).filePath(data.location);
            if (!target.link(link))
                throw Error(Tr::tr("Cannot write %1: %2."), link, target.errorString());
            created << link;
        }
    }
    message.forEachChunk([&](std::string_view chunk) { writer.write(modelFile, chunk); });
    modelFile.commit(); // the one step that switches from the old model and data to the new
    rollback.dismiss();

    if (!options.isCopy)
        rebindToSavedFiles(message, plan, path);
    if (home.linkFolder.isEmpty())
        removeStaleFiles(replacedDataFiles, path);
    return notesOn(plan);
}

} // namespace graft
