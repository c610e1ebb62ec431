#include "model/io/data_file_writer.h"

#include "model/base/logging.h"
#include "model/base/platform/files.h"
#include "model/io/atomic_file.h"
#include "model/io/file_lock.h"
#include "model/io/paths.h"

#include <QFileInfo>

namespace graft {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(Tr::tr("Cannot write %1: %2."), path, cause);
}

void syncOrThrow(platform::FileHandle file, const QString& path) {
    if (const std::error_code error = platform::syncFile(file))
        failToWrite(path, platform::errorText(error));
}

void setTimeOfChange(const QFile& file, int64_t nanoseconds) {
    if (const std::error_code error = platform::setModificationTime(file.handle(), nanoseconds))
        qCWarning(lcFiles, "Cannot set the time of %s: %s", qUtf8Printable(file.fileName()), error.message().c_str());
}

class NewDataFile : public DataFileWriter {
public:
    NewDataFile(const QString& path, QString modelPath) : path_(path), modelPath_(std::move(modelPath)), file_(path) {}
    ~NewDataFile() override {
        if (hasName_ && !isKept())
            removeFileOrLog(path_);
    }

    uint64_t start() const override { return 0; }
    void write(std::string_view bytes) override { file_.write(bytes); }

    void finish() override {
        syncOrThrow(file_.descriptor(), path_);
        // Another save may have chosen the same name meanwhile.
        QFile reserved(path_);
        if (!reserved.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            failToWrite(path_, reserved.errorString());
        hasName_ = true;
        file_.commit();
        if (QFileInfo::exists(modelPath_) && !QFile::setPermissions(path_, QFile::permissions(modelPath_)))
            qCWarning(lcFiles, "Cannot give %s the permissions of its model", qUtf8Printable(path_));
        syncFolderOf(path_);
    }

private:
    QString path_;
    QString modelPath_;
    AtomicFile file_;
    bool hasName_ = false;
};

class AppendedDataFile : public DataFileWriter {
public:
    AppendedDataFile(std::unique_ptr<QFile> claimed, FileVersion before) : file_(std::move(claimed)), before_(before) {
        if (!file_->seek(before_.size))
            failToWrite(file_->fileName(), file_->errorString());
    }
    ~AppendedDataFile() override {
        if (isKept() || FileVersion::of(file_->handle()) == before_)
            return;
        if (const std::error_code error = platform::truncateFile(file_->handle(), before_.size))
            qCWarning(lcFiles, "Cannot undo the append to %s: %s", qUtf8Printable(file_->fileName()),
                      error.message().c_str());
        else
            setTimeOfChange(*file_, before_.nanoseconds);
    }

    uint64_t start() const override { return static_cast<uint64_t>(before_.size); }
    void write(std::string_view bytes) override { writeAll(*file_, bytes); }

    void finish() override {
        syncOrThrow(file_->handle(), file_->fileName());
        const FileVersion after = FileVersion::of(file_->handle());
        setTimeOfChange(*file_, after.size > before_.size ? after.timeThatContinues(before_) : before_.nanoseconds);
        qCInfo(lcFiles, "Appended %lld bytes to %s", static_cast<long long>(after.size - before_.size),
               qUtf8Printable(file_->fileName()));
    }

private:
    std::unique_ptr<QFile> file_;
    FileVersion before_;
};

/// Replaces the file by a longer copy of it. Whoever has the old one open, or a hard link to it, keeps that.
class CopiedDataFile : public DataFileWriter {
public:
    CopiedDataFile(std::unique_ptr<QFile> claimed, const Task& task)
        : original_(std::move(claimed)), size_(static_cast<uint64_t>(original_->size())), task_(&task),
          copy_(original_->fileName()) {}

    uint64_t start() const override { return size_; }

    void write(std::string_view bytes) override {
        copyOriginal();
        copy_.write(bytes);
    }

    void finish() override {
        copyOriginal();
        copy_.commit();
        syncFolderOf(original_->fileName());
    }

private:
    void copyOriginal() {
        constexpr qint64 chunkSize = 1 << 20;
        while (std::cmp_less(original_->pos(), size_)) {
            task_->throwIfCancelled();
            const QByteArray chunk = original_->read(chunkSize);
            if (chunk.isEmpty())
                throw Error(Tr::tr("Cannot read %1: %2."), original_->fileName(), original_->errorString());
            copy_.write({chunk.constData(), static_cast<size_t>(chunk.size())});
        }
    }

    std::unique_ptr<QFile> original_;
    uint64_t size_;
    const Task* task_;
    AtomicFile copy_;
};

/// Readers know an append by its time, which only the owner can set, and not every file system keeps whole. And a hard
/// link may be a backup, or belong to a store that names its files by their content.
bool canAppendInPlace(const QFile& file, const FileVersion& version) {
    const std::optional<platform::FileStatus> status = platform::statusOf(file.handle());
    if (!status || status->hardLinkCount > 1)
        return false;
    setTimeOfChange(file, version.nanoseconds + 1);
    const bool keepsTimes = FileVersion::of(file.handle()).nanoseconds == version.nanoseconds + 1;
    setTimeOfChange(file, version.nanoseconds);
    return keepsTimes;
}

} // namespace

std::unique_ptr<DataFileWriter> DataFileWriter::create(const QString& path, const QString& modelPath) {
    return std::make_unique<NewDataFile>(path, modelPath);
}

std::unique_ptr<DataFileWriter> DataFileWriter::extend(const SourceFile& file, const Task& task) {
    auto claimed = std::make_unique<QFile>(file.path());
    if (!claimed->open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        failToWrite(file.path(), claimed->errorString());
    while (!tryToClaim(claimed->handle(), FileClaim::Append))
        pauseBeforeRetry(task);
    if (!file.isAt(file.path()))
        throw Error(Tr::tr("Another program changed %1 during the save. Save again."), file.path());
    const FileVersion version = FileVersion::of(claimed->handle());
    announceAppend(claimed->handle(), version);
    if (canAppendInPlace(*claimed, version))
        return std::make_unique<AppendedDataFile>(std::move(claimed), version);
    return std::make_unique<CopiedDataFile>(std::move(claimed), task);
}

void syncFolderOf(const QString& path) {
    const QString folder = QFileInfo(linkChain(path).back()).path();
    // Not every file system can, and the file itself is written.
    if (const std::error_code error = platform::syncFolder(folder))
        qCWarning(lcFiles, "Cannot sync the folder %s: %s", qUtf8Printable(folder), error.message().c_str());
}

} // namespace graft
