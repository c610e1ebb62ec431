#include "model/ipc/server.h"

#include "model/ipc/memory_state.h"
#include "model/ipc/message.h"

#include <atomic>
#include <cstdio>
#include <mutex>
#include <poll.h>
#include <thread>
#include <unistd.h>

#ifdef __linux__
#include <csignal>
#include <fstream>
#include <sys/prctl.h>
#endif

namespace graft::ipc {
namespace {

class Replies {
public:
    explicit Replies(std::FILE* stream) : stream_(stream) {}

    void beginWork() { isWorking_ = true; }
    bool isWorking() const { return isWorking_; }

    bool send(Status status, const std::string& reply) {
        const std::scoped_lock lock(mutex_);
        // Of the work's own answer and the watcher's, only the first is sent.
        return isWorking_.exchange(false) && put(pack(FrameLength{reply.size() + sizeof status}, status)) &&
               put(reply) && std::fflush(stream_) == 0;
    }

    void showLife() {
        // Sending can block for as long as the parent does not read.
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && isWorking_ && put(pack(FrameLength{0})))
            std::fflush(stream_);
    }

private:
    bool put(const std::string& bytes) { return std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size(); }

    std::FILE* stream_;
    std::mutex mutex_;
    std::atomic<bool> isWorking_ = false;
};

/// Ends the process when its input closes or it uses up the machine's memory, even while a library call is busy.
void startWatching(const std::shared_ptr<Replies>& replies) {
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL); // works on a frozen process too
    // When memory runs out, the kernel should take this process, and not the one that holds the user's work.
    std::ofstream("/proc/self/oom_score_adj") << 1000;
#endif
    std::thread([replies] {
        pollfd input{STDIN_FILENO, 0, 0};
        for (uint64_t tick = 1; ::poll(&input, 1, 100) <= 0; ++tick) {
            if (replies->isWorking() && MemoryState::now().callsForGivingUp() && replies->send(Status::OutOfMemory, {}))
                break;
            if (tick % 10 == 0)
                replies->showLife();
        }
        ::_exit(0);
    }).detach();
}

} // namespace

int serve(const std::function<std::string(std::string_view request)>& answer) {
    // Another thread of the parent may have had a pipe open when this process started, and be waiting for it to close.
    ::closefrom(STDERR_FILENO + 1);
    // Ctrl+C goes to the terminal's whole group, and the parent may still want what this process holds.
    ::setpgid(0, 0);
    // Whatever a library prints must not end up among the replies.
    std::FILE* stream = ::fdopen(::dup(STDOUT_FILENO), "wb");
    if (!stream || ::dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return 1;
    const auto replies = std::make_shared<Replies>(stream);
    startWatching(replies);

    for (FrameLength length = 0; std::fread(&length, sizeof length, 1, stdin) == 1;) {
        Status status = Status::Done;
        std::string reply;
        std::string request(length, '\0');
        replies->beginWork();
        try {
            if (std::fread(request.data(), 1, length, stdin) != length)
                break;
            reply = answer(request);
        } catch (const std::bad_alloc&) {
            status = Status::OutOfMemory;
        } catch (const std::exception& error) {
            status = Status::Failed;
            reply = error.what();
        }
        if (!replies->send(status, reply))
            return 1;
    }
    return 0;
}

} // namespace graft::ipc
