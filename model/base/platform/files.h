#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <system_error>

// What Graft needs of files and Qt does not offer. This folder holds all system calls, so a port starts here.

namespace graft::platform {

/// An open file, as QFileDevice::handle() gives it.
using FileHandle = int;

struct FileStatus {
    int64_t size = 0;
    int64_t modifiedNanoseconds = 0;
    uint64_t hardLinkCount = 0;
    /// These two tell a file from every other, whatever its name.
    uint64_t device = 0;
    uint64_t number = 0;
};

std::optional<FileStatus> statusOf(FileHandle file);
std::optional<FileStatus> statusAt(const QString& path);
/// Whether the path still leads to the open file.
bool leadsTo(const QString& path, FileHandle file);

/// The handle is valid unless `error` is set.
FileHandle openForReading(const QString& path, std::error_code& error);
/// A second handle, which shares the first one's locks.
FileHandle duplicate(FileHandle file, std::error_code& error);
void closeFile(FileHandle file);

/// Reads up to `count` bytes, and returns how many: 0 at the end or on an error. Several threads may read at once.
size_t readAt(FileHandle file, uint64_t offset, char* target, size_t count, std::error_code& error);

[[nodiscard]] std::error_code truncateFile(FileHandle file, int64_t size);
[[nodiscard]] std::error_code setModificationTime(FileHandle file, int64_t nanoseconds);
/// Has the disk begin on what was written, so that a later sync waits less. That sync reports any failure.
void startWriteBack(FileHandle file);
/// Makes what was written survive a power cut.
[[nodiscard]] std::error_code syncFile(FileHandle file);
/// The same for the names in a folder.
[[nodiscard]] std::error_code syncFolder(const QString& path);

// Advisory locks on one byte, which may lie past the end. A lock belongs to the open file, not to the process, and ends
// when that is closed. An exclusive one needs a file that is open for writing.

/// False only if another has a lock there. A file system without locks must not keep anyone from saving.
bool tryToLockExclusively(FileHandle file, int64_t byte);
bool isLockedExclusively(FileHandle file, int64_t byte);
void waitForSharedLock(FileHandle file, int64_t byte);
void unlock(FileHandle file, int64_t byte);

bool isTooLongForAFileName(const QString& name);
/// The system's words for the error, as Qt's own file errors have them.
QString errorText(std::error_code error);

/// Allows more open files, since a model may have a data file for each tensor, and makes a write past the limit on
/// file size fail instead of ending the process.
void prepareForFileLimits();

} // namespace graft::platform
