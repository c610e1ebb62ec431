#include "model/base/platform/memory_state.h"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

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

} // namespace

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
