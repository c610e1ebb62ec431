#include "model/io/data_file_writer.h"

#include "model/io/atomic_file.h"
#include "model/io/file_lock.h"
#include "model/io/paths.h"

#include <QFileInfo>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace graft {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(Tr::tr("Cannot write %1: %2."), path, cause);
}

void syncFile(int descriptor, const QString& path) {
    if (::fsync(descriptor) != 0)
        failToWrite(path, qt_error_string(errno));
}

void setTimeOfChange(int descriptor, int64_t nanoseconds) {
    constexpr int64_t perSecond = 1'000'000'000;
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {nanoseconds / perSecond, nanoseconds % perSecond}}};
    ::futimens(descriptor, times.data());
}

class NewDataFile : public DataFileWriter {
public:
    NewDataFile(const QString& path, QString modelPath) : path_(path), modelPath_(std::move(modelPath)), file_(path) {}
    ~NewDataFile() override {
        if (hasName_ && !isKept())
            QFile::remove(path_);
    }

    uint64_t start() const override { return 0; }
    void write(std::string_view bytes) override { file_.write(bytes); }

    void finish() override {
        syncFile(file_.descriptor(), path_);
        // Another save may have chosen the same name meanwhile.
        QFile reserved(path_);
        if (!reserved.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            failToWrite(path_, reserved.errorString());
        hasName_ = true;
        file_.commit();
        if (QFileInfo::exists(modelPath_))
            QFile::setPermissions(path_, QFile::permissions(modelPath_));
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
        if (!isKept() && FileVersion::of(file_->handle()) != before_ && ::ftruncate(file_->handle(), before_.size) == 0)
            setTimeOfChange(file_->handle(), before_.nanoseconds);
    }

    uint64_t start() const override { return static_cast<uint64_t>(before_.size); }
    void write(std::string_view bytes) override { writeAll(*file_, bytes); }

    void finish() override {
        syncFile(file_->handle(), file_->fileName());
        const FileVersion after = FileVersion::of(file_->handle());
        setTimeOfChange(file_->handle(),
                        after.size > before_.size ? after.timeThatContinues(before_) : before_.nanoseconds);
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
bool canAppendInPlace(int descriptor, const FileVersion& version) {
    struct stat status{};
    if (::fstat(descriptor, &status) != 0 || status.st_nlink > 1)
        return false;
    setTimeOfChange(descriptor, version.nanoseconds + 1);
    const bool keepsTimes = FileVersion::of(descriptor).nanoseconds == version.nanoseconds + 1;
    setTimeOfChange(descriptor, version.nanoseconds);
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
    if (canAppendInPlace(claimed->handle(), version))
        return std::make_unique<AppendedDataFile>(std::move(claimed), version);
    return std::make_unique<CopiedDataFile>(std::move(claimed), task);
}

void syncFolderOf(const QString& path) {
    const QByteArray folder = QFile::encodeName(QFileInfo(linkChain(path).back()).path());
    if (const int descriptor = ::open(folder.constData(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

} // namespace graft
