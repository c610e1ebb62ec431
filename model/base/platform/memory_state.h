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

} // namespace graft::platform
