#include "model/ipc/server.h"

#include "model/base/logging.h"
#include "model/base/platform/memory_state.h"
#include "model/base/platform/process.h"
#include "model/ipc/message.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <thread>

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
    std::thread([replies] {
        for (uint64_t tick = 1; !platform::waitForStandardInputToClose(std::chrono::milliseconds(100)); ++tick) {
            if (replies->isWorking() && platform::MemoryState::now().callsForGivingUp() &&
                replies->send(Status::OutOfMemory, {}))
                break;
            if (tick % 10 == 0)
                replies->showLife();
        }
        std::_Exit(0);
    }).detach();
}

} // namespace

int serve(const std::function<std::string(std::string_view request)>& answer) {
    platform::becomeHelperProcess();
    // The parent copies this process's standard error into its log.
    enableLogCategories();
    // Whatever a library prints must not end up among the replies.
    std::FILE* stream = platform::takeOverStandardOutput();
    if (!stream)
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
