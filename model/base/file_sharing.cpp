#include "model/base/file_sharing.h"

namespace graft {
namespace {

constexpr int64_t nanosecondsPerMillisecond = 1'000'000;
/// A prime, since tensors have round sizes.
constexpr int64_t lineageCount = 999'983;

/// Each lock is on one byte, far past the end so that it hinders no reader. The lineages come first, then the claims.
constexpr int64_t firstLockedByte = int64_t{1} << 62;

int64_t byteToLockFor(const FileVersion& version) {
    return firstLockedByte + version.lineage();
}

int64_t byteToLockFor(FileClaim claim) {
    return firstLockedByte + lineageCount + static_cast<int64_t>(claim);
}

FileVersion versionFrom(const std::optional<platform::FileStatus>& status) {
    return status ? FileVersion{status->size, status->modifiedNanoseconds} : FileVersion{};
}

} // namespace

bool tryToClaim(platform::FileHandle descriptor, FileClaim claim) {
    return platform::tryToLockExclusively(descriptor, byteToLockFor(claim));
}

void announceAppend(platform::FileHandle descriptor, const FileVersion& version) {
    platform::tryToLockExclusively(descriptor, byteToLockFor(version));
}

bool isBeingContinued(platform::FileHandle descriptor, const FileVersion& version) {
    return platform::isLockedExclusively(descriptor, byteToLockFor(version));
}

AppendPause::AppendPause(platform::FileHandle descriptor) : descriptor_(descriptor) {
    platform::waitForSharedLock(descriptor_, byteToLockFor(FileClaim::Append));
}

AppendPause::~AppendPause() {
    platform::unlock(descriptor_, byteToLockFor(FileClaim::Append));
}

FileVersion FileVersion::of(platform::FileHandle descriptor) {
    return versionFrom(platform::statusOf(descriptor));
}

FileVersion FileVersion::at(const QString& path) {
    return versionFrom(platform::statusAt(path));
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
