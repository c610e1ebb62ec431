#include "app/window/screenshot.h"

#include "app/window/graph_page.h"
#include "app/window/main_window.h"
#include "model/io/atomic_file.h"
#include "widgets/canvas/canvas.h"

#include <QBuffer>
#include <QFileInfo>
#include <QTimer>

namespace graft {
namespace {

/// Returns the reason for a failure.
QString saveGrab(QWidget& window, const QString& path) {
    // For PNG this selects light compression, which is several times as fast as the default.
    constexpr int quality = 85;
    const QByteArray format = QFileInfo(path).suffix().toLatin1();
    QBuffer bytes;
    if (!window.grab().save(&bytes, format.isEmpty() ? "png" : format.constData(), quality))
        return formatMessage(Tr::tr("Cannot write %1: give it the suffix .png."), path);
    try {
        writeFileAtomically(path, bytes.data());
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace

void takeScreenshot(MainWindow& window, const QString& path, ScreenshotMoment moment,
                    const std::function<void(const QString&)>& done) {
    const auto shoot = [&window, path, done] { done(saveGrab(window, path)); };
    QObject::connect(&window, &MainWindow::openFailed, &window, done);
    GraphPage* page = window.currentPage();
    if (!page) {
        QTimer::singleShot(0, &window, shoot);
        return;
    }
    Document& document = page->document();
    const auto shootIfReady = [&document, moment, shoot] {
        if (document.view().isUpToDate() && (moment == ScreenshotMoment::Painted || document.live().hasSettled()))
            shoot();
    };
    // Queued, so that every panel has taken the news first. Grabbing paints the window.
    QObject::connect(&document.view(), &GraphView::graphLayoutChanged, page, shootIfReady, Qt::QueuedConnection);
    QObject::connect(&document.live(), &LiveCheck::changed, page, shootIfReady, Qt::QueuedConnection);
    QObject::connect(&document.view(), &GraphView::failed, page, [&document, done](const QString& message) {
        if (!document.view().graphLayout())
            done(message);
    });
}

} // namespace graft
