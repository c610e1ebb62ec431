#include "model/base/platform/process.h"

#include <poll.h>
#include <unistd.h>

#ifdef __linux__
#include <csignal>
#include <fstream>
#include <sys/prctl.h>
#endif

namespace graft::platform {

bool isStandardErrorATerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

void becomeHelperProcess() {
    // Another thread of the parent may have had a pipe open when this process started, and be waiting for it to close.
    ::closefrom(STDERR_FILENO + 1);
    // Ctrl+C goes to the terminal's whole group, and the parent may still want what this process holds.
    ::setpgid(0, 0);
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL); // works on a frozen process too
    // When memory runs out, the kernel should take this process, and not the one that holds the user's work.
    std::ofstream("/proc/self/oom_score_adj") << 1000;
#endif
}

std::FILE* takeOverStandardOutput() {
    std::FILE* stream = ::fdopen(::dup(STDOUT_FILENO), "wb");
    if (stream && ::dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        std::fclose(stream);
        return nullptr;
    }
    // Lines that wait in a buffer would be lost in a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    return stream;
}

bool waitForStandardInputToClose(std::chrono::milliseconds timeout) {
    // No event is asked for, since a hang-up is always reported.
    pollfd input{STDIN_FILENO, 0, 0};
    return ::poll(&input, 1, static_cast<int>(timeout.count())) > 0;
}

} // namespace graft::platform
