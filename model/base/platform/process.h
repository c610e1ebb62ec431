#pragma once

#include <chrono>
#include <cstdio>

// This process: its standard streams, and a helper program's ties to its parent.

namespace graft::platform {

bool isStandardErrorATerminal();

/// Closes the files that came from the parent, and leaves its process group. The process is then ended with its parent,
/// and before it when memory runs out. Call it before opening any file.
void becomeHelperProcess();

/// Returns a stream to what was standard output, or null on failure. Whatever is printed from now on goes to standard
/// error.
std::FILE* takeOverStandardOutput();

/// Waits until the other end of standard input is closed, without reading from it. False if the time ran out first.
bool waitForStandardInputToClose(std::chrono::milliseconds timeout);

} // namespace graft::platform
