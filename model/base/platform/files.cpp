#include "model/base/platform/files.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace graft::platform {
namespace {

constexpr int64_t nanosecondsPerSecond = 1'000'000'000;

/// For a call that returns a negative number on failure.
std::error_code errorOfCall(int64_t result) {
    return result < 0 ? std::error_code(errno, std::generic_category()) : std::error_code();
}

FileStatus statusFrom(const struct stat& status) {
    return {.size = status.st_size,
            .modifiedNanoseconds = status.st_mtim.tv_sec * nanosecondsPerSecond + status.st_mtim.tv_nsec,
            .hardLinkCount = status.st_nlink,
            .device = status.st_dev,
            .number = status.st_ino};
}

struct flock lockOnByte(int64_t byte, short type) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = byte;
    lock.l_len = 1;
    return lock;
}

} // namespace

std::optional<FileStatus> statusOf(FileHandle file) {
    struct stat status{};
    return ::fstat(file, &status) == 0 ? std::optional(statusFrom(status)) : std::nullopt;
}

std::optional<FileStatus> statusAt(const QString& path) {
    struct stat status{};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 ? std::optional(statusFrom(status)) : std::nullopt;
}

bool leadsTo(const QString& path, FileHandle file) {
    const std::optional<FileStatus> opened = statusOf(file);
    const std::optional<FileStatus> named = statusAt(path);
    return opened && named && opened->device == named->device && opened->number == named->number;
}

FileHandle openForReading(const QString& path, std::error_code& error) {
    const QByteArray name = QFile::encodeName(path);
    const FileHandle file = ::open(name.constData(), O_RDONLY | O_CLOEXEC);
    error = errorOfCall(file);
    return file;
}

FileHandle duplicate(FileHandle file, std::error_code& error) {
    const FileHandle copy = ::fcntl(file, F_DUPFD_CLOEXEC, 0);
    error = errorOfCall(copy);
    return copy;
}

void closeFile(FileHandle file) {
    ::close(file);
}

size_t readAt(FileHandle file, uint64_t offset, char* target, size_t count, std::error_code& error) {
    ssize_t received = 0;
    do {
        received = ::pread(file, target, count, static_cast<off_t>(offset));
        error = errorOfCall(received);
    } while (error == std::errc::interrupted);
    return error ? 0 : static_cast<size_t>(received);
}

std::error_code truncateFile(FileHandle file, int64_t size) {
    return errorOfCall(::ftruncate(file, size));
}

std::error_code setModificationTime(FileHandle file, int64_t nanoseconds) {
    const timespec accessed{0, UTIME_OMIT};
    const timespec modified{nanoseconds / nanosecondsPerSecond, nanoseconds % nanosecondsPerSecond};
    const std::array<timespec, 2> times{accessed, modified};
    return errorOfCall(::futimens(file, times.data()));
}

void startWriteBack([[maybe_unused]] FileHandle file) {
#ifdef __linux__
    ::sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

std::error_code syncFile(FileHandle file) {
    return errorOfCall(::fsync(file));
}

std::error_code syncFolder(const QString& path) {
    std::error_code error;
    const FileHandle folder = openForReading(path, error);
    if (!error) {
        error = syncFile(folder);
        closeFile(folder);
    }
    return error;
}

bool tryToLockExclusively(FileHandle file, int64_t byte) {
    struct flock lock = lockOnByte(byte, F_WRLCK);
    return ::fcntl(file, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool isLockedExclusively(FileHandle file, int64_t byte) {
    struct flock lock = lockOnByte(byte, F_RDLCK);
    return ::fcntl(file, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void waitForSharedLock(FileHandle file, int64_t byte) {
    struct flock lock = lockOnByte(byte, F_RDLCK);
    while (::fcntl(file, F_OFD_SETLKW, &lock) != 0 && errno == EINTR) {
    }
}

void unlock(FileHandle file, int64_t byte) {
    struct flock lock = lockOnByte(byte, F_UNLCK);
    ::fcntl(file, F_OFD_SETLK, &lock);
}

bool isTooLongForAFileName(const QString& name) {
    return QFile::encodeName(name).size() > NAME_MAX;
}

QString errorText(std::error_code error) {
    return qt_error_string(error.value());
}

void prepareForFileLimits() {
    std::signal(SIGXFSZ, SIG_IGN);
    constexpr rlim_t enough = 65536;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < enough) {
        limit.rlim_cur = std::min(limit.rlim_max, enough);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace graft::platform
