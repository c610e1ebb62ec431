#include "model/base/file_sharing.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

namespace graft {
namespace {

constexpr int64_t nanosecondsPerMillisecond = 1'000'000;
/// A prime, since tensors have round sizes.
constexpr int64_t lineageCount = 999'983;

/// Each claim is a lock on one byte, far past the end so that it hinders no reader.
struct flock lockOnByte(off_t byte, short type) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = (off_t{1} << 62) + byte;
    lock.l_len = 1;
    return lock;
}

struct flock lockFor(FileClaim claim, short type) {
    return lockOnByte(lineageCount + static_cast<off_t>(claim), type);
}

FileVersion versionFrom(const struct stat& status) {
    return {status.st_size, status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

} // namespace

bool tryToClaim(int descriptor, FileClaim claim) {
    struct flock lock = lockFor(claim, F_WRLCK);
    // A file system without locks must not keep anyone from saving.
    return ::fcntl(descriptor, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

void announceAppend(int descriptor, const FileVersion& version) {
    struct flock lock = lockOnByte(version.lineage(), F_WRLCK);
    ::fcntl(descriptor, F_OFD_SETLK, &lock);
}

bool isBeingContinued(int descriptor, const FileVersion& version) {
    struct flock lock = lockOnByte(version.lineage(), F_RDLCK);
    return ::fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool leadsTo(const char* path, int descriptor) {
    struct stat opened{};
    struct stat named{};
    return ::fstat(descriptor, &opened) == 0 && ::stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

AppendPause::AppendPause(int descriptor) : descriptor_(descriptor) {
    struct flock lock = lockFor(FileClaim::Append, F_RDLCK);
    while (::fcntl(descriptor_, F_OFD_SETLKW, &lock) != 0 && errno == EINTR) {
    }
}

AppendPause::~AppendPause() {
    struct flock lock = lockFor(FileClaim::Append, F_UNLCK);
    ::fcntl(descriptor_, F_OFD_SETLK, &lock);
}

FileVersion FileVersion::of(int descriptor) {
    struct stat status{};
    return ::fstat(descriptor, &status) == 0 ? versionFrom(status) : FileVersion{};
}

FileVersion FileVersion::at(const char* path) {
    struct stat status{};
    return ::stat(path, &status) == 0 ? versionFrom(status) : FileVersion{};
}

int64_t FileVersion::lineage() const {
    return (nanoseconds % nanosecondsPerMillisecond + lineageCount - size % lineageCount) % lineageCount;
}

int64_t FileVersion::timeThatContinues(const FileVersion& earlier) const {
    return nanoseconds - nanoseconds % nanosecondsPerMillisecond + (earlier.lineage() + size) % lineageCount;
}

bool FileVersion::continues(const FileVersion& earlier) const {
    return *this == earlier || (size > earlier.size && lineage() == earlier.lineage());
}

} // namespace graft
