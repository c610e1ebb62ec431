#pragma once

#include "model/base/task.h"

#include <QFile>

#include <memory>

namespace graft {

/// Keeps other Grafts from replacing a model between its reading and its writing. It ends with the object or the
/// process.
class FileLock {
public:
    /// Null if another has it. A file that does not exist or cannot be written needs no lock, and gives an idle one.
    static std::unique_ptr<FileLock> tryToTake(const QString& path);
    static std::unique_ptr<FileLock> waitFor(const QString& path, const Task& task);
    /// For a file that is being written, and has no name yet.
    static std::unique_ptr<FileLock> ofNewFile(int descriptor);

private:
    QFile file_;
};

/// Sleeps for a moment between two tries at a lock. Throws Cancelled.
void pauseBeforeRetry(const Task& task);

} // namespace graft
