#pragma once

namespace graft {

/// Parses the window's arguments, opens it, and returns the exit status.
int launchWindow(int argc, char** argv);

} // namespace graft
