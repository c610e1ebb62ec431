#pragma once

namespace graft {

/// Parses the window's arguments, opens it, and returns the exit status.
int launchWindow(int argc, char** argv);

/// Drops Qt's warnings about a missing XDG_RUNTIME_DIR and the offscreen platform, which would litter scripts' logs.
void silenceHarmlessWarnings();

} // namespace graft
