#include "model/base/platform/memory_state.h"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <sys/resource.h>

namespace graft::platform {
namespace {

std::map<std::string, uint64_t> amountsIn(std::istream& text) {
    std::map<std::string, uint64_t> amounts;
    for (std::string line; std::getline(text, line);) {
        std::string label;
        if (uint64_t amount = 0; std::istringstream(line) >> label >> amount)
            amounts[label] = amount;
    }
    return amounts;
}

/// What the process's control group and those above it leave. Their file cache can be dropped, and so is not counted.
uint64_t bytesLeftInControlGroup() {
    std::ifstream membership("/proc/self/cgroup");
    std::string group;
    while (std::getline(membership, group) && !group.starts_with("0::"))
        continue;
    uint64_t left = UINT64_MAX;
    for (size_t end = group.size(); end != std::string::npos && group.starts_with("0::");
         end = group.rfind('/', end - 1)) {
        const std::string folder = "/sys/fs/cgroup" + group.substr(3, end - 3);
        std::ifstream statistics(folder + "/memory.stat");
        if (uint64_t limit = 0; std::ifstream(folder + "/memory.max") >> limit)
            left = std::min(left, limit - std::min(limit, amountsIn(statistics)["anon"]));
    }
    return left;
}

} // namespace

uint64_t availableBytes() {
    const MemoryState state = MemoryState::now();
    uint64_t bytes = std::min(state.total == 0 ? UINT64_MAX : state.spare * 1024, bytesLeftInControlGroup());
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0)
            bytes = std::min<uint64_t>(bytes, limit.rlim_cur);
    }
    return bytes;
}

uint64_t peakResidentBytesOf(int64_t process) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    return amountsIn(status)["VmHWM:"] * 1024;
}

uint64_t residentBytesOf(int64_t process) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    return amountsIn(status)["VmRSS:"] * 1024;
}

MemoryState MemoryState::now() {
    std::ifstream machine("/proc/meminfo");
    std::ifstream process("/proc/self/status");
    return read(machine, process);
}

MemoryState MemoryState::read(std::istream& machine, std::istream& process) {
    auto whole = amountsIn(machine);
    auto part = amountsIn(process);
    if (!whole.contains("MemAvailable:"))
        return {};
    return {.total = whole["MemTotal:"],
            .spare = whole["MemAvailable:"] + whole["SwapFree:"],
            .own = part["RssAnon:"] + part["VmSwap:"]};
}

bool MemoryState::callsForGivingUp() const {
    constexpr uint64_t mebibyte = 1024;
    const uint64_t reserve = std::clamp(total / 16, 256 * mebibyte, 2048 * mebibyte);
    return spare < reserve && own > reserve;
}

} // namespace graft::platform
