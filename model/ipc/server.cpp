#include "model/ipc/server.h"

#include "model/ipc/message.h"

#include <cstdio>
#include <poll.h>
#include <thread>
#include <unistd.h>

namespace graft::ipc {
namespace {

/// Ends the process even while a library call is busy.
void exitWhenInputCloses() {
    std::thread([] {
        pollfd input{STDIN_FILENO, 0, 0};
        while (::poll(&input, 1, -1) <= 0) {
        }
        ::_exit(0);
    }).detach();
}

} // namespace

int serve(const std::function<std::string(std::string_view request)>& answer) {
    // Another thread of the parent may have had a pipe open when this process started, and be waiting for it to close.
    ::closefrom(STDERR_FILENO + 1);
    // Whatever a library prints must not end up among the replies.
    std::FILE* replies = ::fdopen(::dup(STDOUT_FILENO), "wb");
    if (!replies || ::dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return 1;
    exitWhenInputCloses();

    for (FrameLength length = 0; std::fread(&length, sizeof length, 1, stdin) == 1;) {
        Status status = Status::Done;
        std::string reply;
        try {
            std::string request(length, '\0');
            if (std::fread(request.data(), 1, length, stdin) != length)
                break;
            reply = answer(request);
        } catch (const std::exception& error) {
            status = Status::Failed;
            reply = error.what();
        }
        const std::string head = pack(FrameLength{reply.size() + sizeof status}, status);
        if (std::fwrite(head.data(), 1, head.size(), replies) != head.size() ||
            std::fwrite(reply.data(), 1, reply.size(), replies) != reply.size() || std::fflush(replies) != 0)
            return 1;
    }
    return 0;
}

} // namespace graft::ipc
