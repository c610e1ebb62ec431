#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace graft::ipc {

/// The main loop of a helper program: answers the requests on standard input one by one, and ends the process as soon
/// as its parent goes away. An exception from `answer` becomes a failed reply.
int serve(const std::function<std::string(std::string_view request)>& answer);

} // namespace graft::ipc
