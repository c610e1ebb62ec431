#pragma once

#include <QLoggingCategory>
#include <QString>

// The log, by Qt's categories: qCInfo for what was done, qCWarning for a failure, and qCDebug for one that is routine.
// Its own words are not translated, since it is meant for bug reports.

namespace graft {

/// The start, and commands and background jobs that fail.
Q_DECLARE_LOGGING_CATEGORY(lcApp)
Q_DECLARE_LOGGING_CATEGORY(lcFiles)
/// The helper programs' starts, ends and error output.
Q_DECLARE_LOGGING_CATEGORY(lcHelpers)
/// Parts of a model that cannot be read or understood.
Q_DECLARE_LOGGING_CATEGORY(lcModel)
Q_DECLARE_LOGGING_CATEGORY(lcPasses)
Q_DECLARE_LOGGING_CATEGORY(lcRecovery)
/// Running and training.
Q_DECLARE_LOGGING_CATEGORY(lcRun)

struct LogTargets {
    bool toFile = false;
    bool toStandardError = false;
};

/// Sends Graft's messages to the targets. Qt's own go there too, and still reach the handler that was installed before.
/// Call it once. A program that does not, such as a test, logs nothing.
void startLogging(LogTargets targets);

/// Only turns the categories on, so that Qt prints their messages to standard error.
void enableLogCategories();

/// In the user's data folder. All of the user's Grafts write to it.
QString logFilePath();

} // namespace graft
