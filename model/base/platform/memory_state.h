#pragma once

#include <cstdint>
#include <istream>

namespace graft::platform {

/// The machine's memory and this process's part of it, in KiB. What the system does not tell is 0.
struct MemoryState {
    uint64_t total = 0;
    uint64_t spare = 0; ///< With the free swap space
    uint64_t own = 0;   ///< Without mapped files, which the system can drop

    static MemoryState now();
    /// From the texts of Linux's /proc/meminfo and /proc/self/status.
    static MemoryState read(std::istream& machine, std::istream& process);

    /// Whether the machine is about to run out, and ending this process would help. Linux lets the whole desktop
    /// freeze before it ends one itself.
    bool callsForGivingUp() const;
};

/// The bytes that a new helper program could take: the least that the machine, the control group and the limit on a
/// process's memory allow. The largest number if the system does not tell.
uint64_t availableBytes();
/// The bytes of memory that a process uses now; 0 if it has ended.
uint64_t residentBytesOf(int64_t process);
/// The most that it has used at any moment.
uint64_t peakResidentBytesOf(int64_t process);

} // namespace graft::platform
