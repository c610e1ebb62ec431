#pragma once

#include "model/base/platform/files.h"

#include <cstdint>

// How Grafts that use one file at the same time know of each other. Nothing is written for that, so a crash leaves
// nothing to clear away.

namespace graft {

enum class FileClaim {
    /// A model that has been read, and will be replaced; or a full log.
    Edit,
    /// A data file that is growing.
    Append
};

/// The claim lasts until the descriptor, which must be open for writing, is closed. False if another has it.
bool tryToClaim(platform::FileHandle descriptor, FileClaim claim);

/// Waits for an append to end, and holds off the next one for as long as it lives.
class AppendPause {
public:
    explicit AppendPause(platform::FileHandle descriptor);
    ~AppendPause();
    AppendPause(const AppendPause&) = delete;
    AppendPause& operator=(const AppendPause&) = delete;

private:
    platform::FileHandle descriptor_;
};

/// A file's size and time of change, which tell one content from the next.
///
/// They cannot tell an append, which keeps the old bytes, from a new export into the same file. So Graft ends an
/// append by choosing the time's last six digits such that lineage() stays. Any other write keeps it once in a million.
struct FileVersion {
    int64_t size = 0;
    int64_t nanoseconds = 0;

    static FileVersion of(platform::FileHandle descriptor);
    static FileVersion at(const QString& path);

    int64_t lineage() const;
    /// This version's time, moved by less than a millisecond to continue `earlier`.
    int64_t timeThatContinues(const FileVersion& earlier) const;
    /// Whether all bytes of `earlier` are still there.
    bool continues(const FileVersion& earlier) const;

    bool operator==(const FileVersion&) const = default;
};

/// While an append is under way, the time says nothing. So its writer announces which version it continues, for as long
/// as the descriptor is open.
void announceAppend(platform::FileHandle descriptor, const FileVersion& version);
bool isBeingContinued(platform::FileHandle descriptor, const FileVersion& version);

} // namespace graft
