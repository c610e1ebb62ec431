#pragma once

#include "app/window/action_set.h"
#include "app/window/docks.h"
#include "app/window/preferences.h"
#include "model/document/document.h"
#include "widgets/canvas/file_notice.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;
class QTabWidget;

namespace graft {

class ManualWindow;
class WelcomePage;

/// Starts to read and lay out a model, which needs no window yet.
std::unique_ptr<Document> startOpening(const OpenRequest& request, bool unfoldsAll = false);

/// The main window: a tab for each open model, and panels that show the current one.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    /// Brings the file's tab to the front if it is open already, and has not changed since.
    void open(const QString& path);
    void adopt(std::unique_ptr<Document> owned);
    /// Offers to recover unsaved documents after a crash, if there are any.
    void offerRecovery();
    /// Null while the welcome page is shown.
    GraphPage* currentPage() const;

signals:
    void openFailed(const QString& message);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createActions();
    QList<QAction*> createLessonActions();
    void createHelpActions();
    void showManual(const QUrl& page);
    void startLesson(const QString& path);
    void startPlayground();
    void showLessonProgress();
    void setPresenting(bool isPresenting);
    void browse();
    void startNewModel();
    /// Opens the page's file again. It asks before it discards unsaved edits.
    void reload(GraphPage& page, ReloadKind kind);
    /// Keeps the old page if the file does not open, or if one of the request's edits fails.
    void replacePage(GraphPage& page, const OpenRequest& request);

    GraphPage* pageAt(int index) const;
    /// Asks about unsaved edits first, and calls `then` if the page was closed.
    void closePage(GraphPage& page, const std::function<void()>& then = {});
    void removePage(GraphPage& page);
    void onCurrentPageChanged();

    void refresh();
    /// With a folder if another tab has a file of the same name.
    QString tabTitleOf(const Document& document) const;
    void refreshRecentFiles();

    Preferences* preferences_;
    ActionSet actions_;
    QStackedWidget* center_;
    WelcomePage* welcome_;
    QTabWidget* tabs_;
    QMenu* recentMenu_;
    std::unique_ptr<Docks> docks_;
    /// Null while the manual is closed.
    QPointer<ManualWindow> manual_;
};

} // namespace graft
