#include "model/base/logging.h"

#include "model/base/log_file.h"
#include "model/base/text.h"

#include <QDateTime>
#include <QStandardPaths>

#include <cstdio>

namespace graft {

Q_LOGGING_CATEGORY(lcApp, "graft.app", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcFiles, "graft.files", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcHelpers, "graft.helpers", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcModel, "graft.model", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcPasses, "graft.passes", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcRecovery, "graft.recovery", QtCriticalMsg)
Q_LOGGING_CATEGORY(lcRun, "graft.run", QtCriticalMsg)

namespace {

/// Both are set once, before any other thread starts.
LogTargets logTargets;
QtMessageHandler formerMessageHandler = nullptr;

const char* levelName(QtMsgType type) {
    switch (type) {
    case QtDebugMsg:
        return "debug";
    case QtInfoMsg:
        return "info";
    case QtWarningMsg:
        return "warning";
    case QtCriticalMsg:
    case QtFatalMsg:
        break;
    }
    return "error";
}

QByteArray logEntry(QtMsgType type, const char* category, const QString& message) {
    constexpr qsizetype maxLength = 8000;
    // The end is kept too, since a helper's last words tell why it crashed.
    const QString shortened =
        message.size() > maxLength ? message.left(maxLength / 2) + u'…' + message.right(maxLength / 2) : message;
    // Further lines are indented, so that no name in a model can pass for an entry.
    const QString text = withoutControls(shortened.trimmed()).replace(u'\n', QStringLiteral("\n    "));
    const QString time = QDateTime::currentDateTime().toString(Qt::ISODateWithMs);
    return formatMessage(QStringLiteral("%1 [%2] %3 %4: %5\n"), time, QCoreApplication::applicationPid(),
                         levelName(type), category, text)
        .toUtf8();
}

void handleLogMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const char* const category = context.category ? context.category : "default";
    const QByteArray entry = logEntry(type, category, message);
    if (logTargets.toFile)
        appendToLogFile(logFilePath(), entry);
    if (logTargets.toStandardError)
        std::fwrite(entry.constData(), 1, static_cast<size_t>(entry.size()), stderr);
    else if (formerMessageHandler && !std::string_view(category).starts_with("graft."))
        formerMessageHandler(type, context, message);
}

} // namespace

void startLogging(LogTargets targets) {
    logTargets = targets;
    formerMessageHandler = qInstallMessageHandler(handleLogMessage);
    enableLogCategories();
}

void enableLogCategories() {
    QLoggingCategory::setFilterRules(QStringLiteral("graft.*.info=true\ngraft.*.warning=true"));
}

QString logFilePath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/onnx-graft/graft.log";
}

} // namespace graft
