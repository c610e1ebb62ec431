#include "widgets/help/log_window.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "widgets/common/labels.h"

#include <QDir>
#include <QFile>
#include <QPlainTextEdit>

namespace graft {
namespace {

/// More would make the window slow to open.
constexpr qint64 maxShownLogBytes = qint64{1} << 20;

QString readLogTail(const QString& path) {
    QFile file(path);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("The log could not be read: %1"), file.errorString());
    if (file.size() <= maxShownLogBytes)
        return QString::fromUtf8(file.readAll());
    file.seek(file.size() - maxShownLogBytes);
    const QString tail = QString::fromUtf8(file.readAll());
    return Tr::tr("The log is long, so only its end is shown.") + u'\n' + tail.mid(tail.indexOf(u'\n') + 1);
}

QLabel* logLocation(const QString& path) {
    QLabel* location = plainLabel(QDir::toNativeSeparators(path), Tone::Faint);
    location->setObjectName("logPath");
    location->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return location;
}

} // namespace

LogWindow::LogWindow(const QString& path, QWidget* parent) : TextViewer(tr("Log"), logLocation(path), parent) {
    setObjectName("logWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    const auto showLog = [this](const QString& contents) {
        text().setPlaceholderText(tr("Nothing has been logged."));
        text().setPlainText(contents);
        text().moveCursor(QTextCursor::End);
    };
    readLane_.submit([path](const Job&) { return readLogTail(path); }, showLog, showLog);
}

} // namespace graft
