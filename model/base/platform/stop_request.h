#pragma once

namespace graft::platform {

/// From now on Ctrl+C, a plain `kill` and a closed terminal only ask the program to stop. Asking again a second
/// later ends it at once.
void catchStopRequests();
bool isStopRequested();

} // namespace graft::platform
