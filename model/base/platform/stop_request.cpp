#include "model/base/platform/stop_request.h"

#include <atomic>
#include <csignal>
#include <ctime>

namespace graft::platform {

namespace {

std::atomic<std::time_t> firstStopRequest = 0;

void noteStopRequest(int signal) {
    const std::time_t now = std::time(nullptr);
    // `timeout` sends its signal twice in a row.
    if (std::time_t first = 0; !firstStopRequest.compare_exchange_strong(first, now) && now - first > 1) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

void catchStopRequests() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a closed terminal is to change nothing.
        if (std::signal(signal, noteStopRequest) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
}

bool isStopRequested() {
    return firstStopRequest != 0;
}

} // namespace graft::platform
