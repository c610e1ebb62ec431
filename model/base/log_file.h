#pragma once

#include <QByteArray>
#include <QString>

namespace graft {

inline constexpr qint64 maxLogFileBytes = 1'000'000;

/// Appends to a file that only the user can read. A full one first becomes PATH.old, in place of the one before.
/// Any number of threads and processes may call it at once, and none waits for another. A failure is ignored: there is
/// nowhere left to report it, and the work must go on.
void appendToLogFile(const QString& path, const QByteArray& entry);

} // namespace graft
