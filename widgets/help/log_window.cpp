#include "widgets/help/log_window.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>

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

} // namespace

LogWindow::LogWindow(const QString& path, QWidget* parent) : QDialog(parent) {
    setObjectName("logWindow");
    setWindowTitle(tr("Log"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* text = new QPlainTextEdit;
    text->setObjectName("logText");
    text->setAccessibleName(windowTitle());
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QLabel* location = plainLabel(QDir::toNativeSeparators(path), Tone::Faint);
    location->setObjectName("logPath");
    location->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* copy = secondaryButton("copyLog", tr("&Copy"));
    QPushButton* done = secondaryButton("closeLog", tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(location, 1);
    buttons->addWidget(copy);
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addLayout(buttons);
    resize(860, 520);

    connect(copy, &QPushButton::clicked, this, [text] { QApplication::clipboard()->setText(text->toPlainText()); });
    connect(done, &QPushButton::clicked, this, &QDialog::close);
    const auto showLog = [text](const QString& contents) {
        text->setPlaceholderText(tr("Nothing has been logged."));
        text->setPlainText(contents);
        text->moveCursor(QTextCursor::End);
    };
    readLane_.submit([path](const Job&) { return readLogTail(path); }, showLog, showLog);
}

} // namespace graft
