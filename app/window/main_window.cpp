#include "app/window/main_window.h"

#include "app/window/command_palette.h"
#include "app/window/deploy_actions.h"
#include "app/window/file_commands.h"
#include "app/window/graph_actions.h"
#include "app/window/graph_page.h"
#include "app/window/menus.h"
#include "app/window/page_actions.h"
#include "app/window/run_actions.h"
#include "app/window/settings_dialog.h"
#include "model/base/logging.h"
#include "model/document/dropped_files.h"
#include "model/document/example_inputs.h"
#include "model/document/playground.h"
#include "model/files/model_file.h"
#include "model/inputs/drawn_picture.h"
#include "model/lessons/lesson_run.h"
#include "widgets/answers/sample_entry.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/card_fonts.h"
#include "widgets/canvas/search_box.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/about_box.h"
#include "widgets/dialogs/gesture_help.h"
#include "widgets/dialogs/recovery_dialog.h"
#include "widgets/help/log_window.h"
#include "widgets/help/manual_pages.h"
#include "widgets/help/manual_window.h"
#include "widgets/panels/welcome_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

namespace graft {
namespace {

QByteArray actionIdOfLesson(const QString& path) {
    return "lesson:" + QFileInfo(path).baseName().section(u'_', 1).toUtf8();
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

/// Empty unless an input's card is there.
std::string inputAt(const Canvas& canvas, QPointF point) {
    const Hit hit = canvas.rect().contains(point.toPoint()) ? canvas.hitAt(point) : Hit();
    if (hit.item < 0)
        return {};
    const ItemRef& item = canvas.graphLayout()->items[hit.item].card->item;
    return item.kind == ItemRef::Kind::Input && item.graph == canvas.document().model()->graph->id ? item.name
                                                                                                   : std::string();
}

} // namespace

std::unique_ptr<Document> startOpening(const OpenRequest& request, bool unfoldsAll) {
    auto document = std::make_unique<Document>(request, canvasFonts().widths);
    if (unfoldsAll)
        document->view().setAllBlocksOpen(true);
    return document;
}

MainWindow::MainWindow(Preferences& preferences)
    : preferences_(&preferences), actions_(*this, [this] { return currentPage(); }), center_(new QStackedWidget),
      welcome_(new WelcomePage), tabs_(new QTabWidget), recentMenu_(new QMenu(tr("Open &recent"), this)) {
    setAcceptDrops(true);
    tabs_->setObjectName("tabs");
    tabs_->setDocumentMode(true);
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    tabs_->setTabBarAutoHide(true);
    tabs_->setElideMode(Qt::ElideNone);
    // It scrolls, so that it never forces the window beyond a small screen.
    center_->addWidget(scrolling(welcome_));
    center_->addWidget(tabs_);
    setCentralWidget(center_);
    recentMenu_->setObjectName("recentFiles");

    const Preferences::WindowLayout layout = preferences.windowLayout();
    if (!restoreGeometry(layout.geometry))
        resize(QGuiApplication::platformName() == u"offscreen"
                   ? QSize(1440, 900)
                   : QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 40)));
    docks_ = std::make_unique<Docks>(*this, [this] { return currentPage(); });
    createActions();
    buildMenus(*this, actions_, {recentMenu_, docks_->toggleActions(), createLessonActions()});
    docks_->setArrangement(layout.docks);

    connect(docks_.get(), &Docks::contextMenuRequested, this,
            [this](const QPoint& at) { showContextMenu(*this, actions_, at); });

    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::onCurrentPageChanged);
    connect(tabs_, &QTabWidget::tabCloseRequested, this, [this](int index) { closePage(*pageAt(index)); });
    connect(welcome_, &WelcomePage::browseRequested, this, &MainWindow::browse);
    connect(welcome_, &WelcomePage::newModelRequested, this, &MainWindow::startNewModel);
    connect(welcome_, &WelcomePage::tutorialRequested, this, [this] { showManual(tutorialUrl()); });
    connect(welcome_, &WelcomePage::manualRequested, this, [this] { showManual(manualHomeUrl()); });
    connect(welcome_, &WelcomePage::fileChosen, this, &MainWindow::open);
    connect(welcome_, &WelcomePage::playgroundRequested, this, &MainWindow::startPlayground);
    connect(docks_.get(), &Docks::lessonFinished, this, [this](const QString& next) {
        closePage(*currentPage(), [this, next] {
            if (!next.isEmpty())
                startLesson(next);
        });
    });
    refreshRecentFiles();
    showLessonProgress();
    onCurrentPageChanged();
}

MainWindow::~MainWindow() {
    applyTextScale(1);
    // The panels refer to the current document, so the pages are removed while the panels still exist.
    while (GraphPage* page = currentPage()) {
        removePage(*page);
        delete page;
    }
}

void MainWindow::createActions() {
    actions_.add({"open", tr("&Open…"), "open", {QKeySequence::Open}}, [this] { browse(); });
    actions_.add({"closeTab", tr("&Close"), nullptr, {Qt::CTRL | Qt::Key_W}}, [this] { closePage(*currentPage()); });
    actions_.add({"quit", tr("&Quit"), nullptr, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); });
    createHelpActions();
    actions_.add({"settings", tr("Se&ttings…"), nullptr, {Qt::CTRL | Qt::Key_Comma}},
                 [this] { showSettings(*this, *preferences_); });
    actions_.add(
        {"commandPalette", tr("Find a co&mmand…"), "search", {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
        [this] { (new CommandPalette(*menuBar()))->open(); });
    actions_.addForPage({"resetLayout", tr("&Reset the layout")}, [this](GraphPage&) { docks_->reset(); });
    actions_.add({"nextPanel", tr("Go to the next panel"), nullptr, {Qt::Key_F6}}, [this] { docks_->focusNext(1); });
    actions_.add({"previousPanel", tr("Go to the previous panel"), nullptr, {Qt::SHIFT | Qt::Key_F6}},
                 [this] { docks_->focusNext(-1); });
    for (const auto& [id, text, key, stride] :
         {std::tuple("nextTab", tr("Next tab"), QKeySequence::NextChild, 1),
          std::tuple("previousTab", tr("Previous tab"), QKeySequence::PreviousChild, -1)}) {
        actions_.addForPage(
            {id, text, nullptr, QKeySequence::keyBindings(key)},
            [this, by = stride](GraphPage&) {
                tabs_->setCurrentIndex((tabs_->currentIndex() + by + tabs_->count()) % tabs_->count());
            },
            [this](GraphPage&) { return tabs_->count() > 1; });
    }
    actions_.addForPage(
        {"reloadFile", tr("Re&load")}, [this](GraphPage& page) { reload(page, ReloadKind::Plain); },
        [](GraphPage& page) { return !page.document().isBundled(); });
    addFileActions(actions_);
    addEditActions(actions_, *docks_);
    addViewActions(actions_);
    addRunActions(actions_, *docks_);
    addDeployActions(actions_, *docks_, [this](const QString& path) { open(path); });
    actions_.add({"openLesson", tr("&Open a lesson…"), "lesson"}, [this] {
        askForFileToOpen(*this, {tr("Open a lesson"), {tr("Lessons (*.lesson.json)")}, {}}, false,
                         [this](const QString& path) { startLesson(path); });
    });
    actions_.add({"playground", tr("&Playground"), "playground"}, [this] { startPlayground(); });
    actions_
        .add({"present", tr("Presentation mode"), nullptr, {Qt::Key_F11}},
             [this] { setPresenting(actions_["present"]->isChecked()); })
        ->setCheckable(true);
    addSelectionActions(actions_);
    addManyNodeActions(actions_);
    addInterfaceActions(actions_);
    addWeightActions(actions_);
    actions_.add({"new", tr("&New"), "new", {QKeySequence::New}}, [this] { startNewModel(); });
    actions_.addForPage({"addNode", tr("Add a &node…"), "node", {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
                        [this](GraphPage&) { docks_->showPalette(); });
}

QList<QAction*> MainWindow::createLessonActions() {
    QList<QAction*> lessons;
    for (const Example& lesson : bundledLessons()) {
        lessons << actions_.add({actionIdOfLesson(lesson.path).constData(), withoutMnemonics(lesson.title)},
                                [this, path = lesson.path] { startLesson(path); });
    }
    return lessons;
}

void MainWindow::createHelpActions() {
    actions_.add({"manual", tr("Ma&nual")}, [this] { showManual(manualHomeUrl()); });
    actions_.add({"tutorial", tr("&Tutorial")}, [this] { showManual(tutorialUrl()); });
    actions_.add({"gestures", tr("&Mouse and keys"), nullptr, {Qt::Key_F1}}, [this] { showGestureHelp(*this); });
    actions_.add({"showLog", tr("Show the &log")}, [this] { (new LogWindow(logFilePath(), this))->show(); });
    actions_.add({"about", tr("&About Graft")}, [this] { showAbout(*this); });
}

void MainWindow::showManual(const QUrl& page) {
    if (!manual_)
        manual_ = new ManualWindow(this);
    manual_->show();
    manual_->showPage(page);
    manual_->raise();
    manual_->activateWindow();
}

void MainWindow::startLesson(const QString& path) {
    try {
        Lesson lesson = readLesson(path);
        std::unique_ptr<Document> document = startOpening({lesson.modelPath});
        const auto* run = new LessonRun(std::move(lesson), *document, preferences_->stepReachedIn(path));
        connect(run, &LessonRun::changed, this, [this, run, path, noted = std::pair(run->position(), false)]() mutable {
            const bool isFinished =
                run->isAtRecap() || (run->position() + 1 == run->lesson().steps.size() && run->isStepDone());
            if (const std::pair progress(run->position(), isFinished); std::exchange(noted, progress) != progress) {
                preferences_->noteLessonProgress(path, run->position(), isFinished);
                showLessonProgress();
            }
        });
        adopt(std::move(document));
    } catch (const Error& error) {
        emit openFailed(error.message());
        showError(this, tr("The lesson was not opened"), error.message());
    }
}

void MainWindow::showLessonProgress() {
    QStringList finished = bundledLessonPaths();
    finished.removeIf([this](const QString& path) { return !preferences_->hasFinished(path); });
    for (const QString& path : finished)
        actions_[actionIdOfLesson(path).constData()]->setIcon(themedIcon("valid", &Theme::success));
    welcome_->setFinishedLessons(finished);
}

void MainWindow::startPlayground() {
    std::unique_ptr<Document> document = startOpening({playgroundModelPath.toString()});
    document->setExercise();
    new Playground({}, *document);
    adopt(std::move(document));
}

void MainWindow::setPresenting(bool isPresenting) {
    docks_->setPresenting(isPresenting);
    statusBar()->setVisible(!isPresenting);
    onCurrentPageChanged();
}

void MainWindow::startNewModel() {
    adopt(startOpening({untitledModelPath}));
    docks_->showPalette();
}

GraphPage* MainWindow::pageAt(int index) const {
    return qobject_cast<GraphPage*>(tabs_->widget(index));
}

GraphPage* MainWindow::currentPage() const {
    return pageAt(tabs_->currentIndex());
}

void MainWindow::browse() {
    const QString folder = QFileInfo(preferences_->recentFiles().value(0, "./")).path();
    askForFileToOpen(
        *this,
        {tr("Open a model"), {formatMessage(tr("ONNX models (%1)"), modelFilePatterns()), tr("All files (*)")}, folder},
        true, [this](const QString& path) { open(path); });
}

void MainWindow::open(const QString& path) {
    if (isLessonPath(path)) {
        startLesson(path);
        return;
    }
    for (int index = tabs_->count() - 1; index >= 0; --index) {
        const Document& document = pageAt(index)->document();
        if (document.path() != QFileInfo(path).absoluteFilePath())
            continue;
        if (!document.isChangedOnDisk() || document.isSaving()) {
            tabs_->setCurrentIndex(index);
            return;
        }
        // The tab of an older version stays only for the sake of its edits.
        if (!document.isModified() && !document.isBusy() && !QApplication::activeModalWidget())
            removePage(*pageAt(index));
    }
    adopt(startOpening({path}));
}

void MainWindow::offerRecovery() {
    const QString folder = preferences_->recoveryFolder();
    std::vector<recovery::RecoveredDocument> recoveredDocuments =
        folder.isEmpty() ? std::vector<recovery::RecoveredDocument>() : recovery::claimRecoveredDocuments(folder);
    if (recoveredDocuments.empty())
        return;
    const auto restore = [this](const recovery::RecoveredDocument& recovered) {
        if (recovered.fault.isEmpty())
            adopt(startOpening({.path = {}, .recovered = recovered}));
        else
            showError(this, tr("The file was not opened"), recovered.fault);
    };
    (new RecoveryDialog(std::move(recoveredDocuments), restore, this))->open();
}

void MainWindow::reload(GraphPage& page, ReloadKind kind) {
    Document& old = page.document();
    if (old.training().hasUnkeptWeights()) {
        old.training().pauseAndKeep([this, &page, kind] { reload(page, kind); });
        return;
    }
    if (old.isBusy()) {
        old.whenIdle([this, &page, kind] { reload(page, kind); });
        return;
    }
    if (kind != ReloadKind::Plain) {
        OpenRequest request = old.replayOnFile();
        request.allowsOutsideData = request.allowsOutsideData || kind == ReloadKind::TrustOutsideData;
        replacePage(page, request);
        return;
    }
    const auto reloadPlainly = [this, &page] {
        replacePage(page, {page.document().path(), page.document().allowsOutsideData()});
    };
    if (old.isModified())
        confirm(page.dialogs(), tr("Unsaved edits"),
                formatMessage(tr("Reloading %1 discards your unsaved edits."), old.displayName()), tr("Reload"),
                reloadPlainly);
    else
        reloadPlainly();
}

void MainWindow::replacePage(GraphPage& page, const OpenRequest& request) {
    std::unique_ptr<Document> fresh = startOpening(request);
    connect(fresh.get(), &Document::opened, &page,
            [this, &page, document = fresh.get(), shown = page.document().model()] {
                if (document->isFullyReplayed() && page.document().model() == shown && !page.document().isBusy())
                    removePage(page);
            });
    adopt(std::move(fresh));
}

void MainWindow::adopt(std::unique_ptr<Document> owned) {
    auto* page = new GraphPage(std::move(owned));
    Document* document = &page->document();
    document->keepRecoveryIn(preferences_->recoveryFolder());
    connect(page, &GraphPage::reloadRequested, this, [this, page](ReloadKind kind) { reload(*page, kind); });
    if (!LessonRun::of(*document) && !Playground::of(*document)) {
        document->live().setModelPath(document->isBundled() ? QString() : document->path());
        const RunSetup remembered = preferences_->runSetupOf(document->path());
        document->live().setSetup(toJson(remembered) == toJson(RunSetup()) ? RunSetup{inputsOfExample(document->path())}
                                                                           : remembered);
        if (document->live().setup().inputs.data.path == drawnPicturePath)
            document->view().setColoring(Coloring::Outputs);
        const auto rememberSetup = [this, document] {
            if (!document->isBundled())
                preferences_->setRunSetupOf(document->path(), document->live().setup());
        };
        connect(&document->live(), &LiveCheck::setupChanged, this, rememberSetup);
        connect(document, &Document::saved, this, rememberSetup);
    }
    const auto remember = [this, document] {
        if (!document->isBundled()) {
            preferences_->noteRecentFile(document->path());
            // After Save As, the files that belong to the model still lie beside the old one.
            if (document->live().setup().inputs.modelPath.isEmpty())
                document->live().setModelPath(document->path());
        }
        refreshRecentFiles();
        refresh();
    };
    connect(document, &Document::opened, this, remember);
    connect(document, &Document::saved, this, remember);
    connect(document, &Document::openFailed, this, [this, page](const QString& message) {
        if (!QFileInfo::exists(page->document().path()))
            preferences_->forgetRecentFile(page->document().path());
        refreshRecentFiles();
        removePage(*page);
        emit openFailed(message);
        showError(this, tr("The file was not opened"), message);
    });
    connect(document, &Document::openCancelled, this, [this, page] { removePage(*page); });
    connect(document, &Document::failed, this,
            [this](const QString& title, const QString& message) { showError(this, title, message); });
    connect(document, &Document::activityChanged, this, &MainWindow::refresh);
    connect(&document->training(), &TrainingRun::changed, this, [this, document, wasModified = false]() mutable {
        if (std::exchange(wasModified, document->isModified()) != document->isModified())
            refresh();
    });
    connect(&document->history(), &QUndoStack::indexChanged, this, &MainWindow::refresh);
    connect(&document->history(), &QUndoStack::cleanChanged, this, &MainWindow::refresh);
    connect(&document->selection(), &Selection::changed, this, &MainWindow::refresh);
    connect(&document->view(), &GraphView::graphLayoutChanged, this, &MainWindow::refresh);
    connect(&document->view(), &GraphView::emphasisChanged, this, &MainWindow::refresh);
    connect(&document->live(), &LiveCheck::changed, this, [this] { actions_.refresh(); });
    connect(&page->canvas(), &QWidget::customContextMenuRequested, this,
            [this, page](const QPoint& at) { showContextMenu(*this, actions_, page->canvas().mapToGlobal(at)); });
    tabs_->setCurrentIndex(tabs_->addTab(page, QString()));
    refresh();
}

void MainWindow::closePage(GraphPage& page, const std::function<void()>& then) {
    const auto finish = [this, &page, then] {
        removePage(page);
        if (then)
            then();
    };
    Document& document = page.document();
    if (!document.isModified() && !document.isBusy()) {
        finish();
        return;
    }
    tabs_->setCurrentWidget(&page);
    const auto tryAgain = [this, &page, then] { closePage(page, then); };
    if (document.training().hasUnkeptWeights()) {
        document.training().pauseAndKeep(tryAgain);
        return;
    }
    if (document.isBusy()) {
        emit document.noticed(
            formatMessage(tr("%1 will be closed when the work in progress has finished."), document.displayName()));
        document.whenIdle(tryAgain);
        return;
    }
    askAboutUnsavedEdits(page.dialogs(), document.displayName(), [&document, finish, tryAgain](UnsavedChoice choice) {
        if (choice == UnsavedChoice::Save)
            saveDocument(document, [&document, tryAgain] { document.whenIdle(tryAgain); });
        else
            document.whenIdle(finish);
    });
}

void MainWindow::removePage(GraphPage& page) {
    page.dialogs().closeAll();
    tabs_->removeTab(tabs_->indexOf(&page));
    page.deleteLater();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (int index = 0; index < tabs_->count(); ++index) {
        if (const Document& document = pageAt(index)->document(); document.isModified() || document.isBusy()) {
            event->ignore();
            closePage(*pageAt(index), [this] { close(); });
            return;
        }
    }
    preferences_->setWindowLayout({saveGeometry(), docks_->arrangement()});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    const QStringList paths = droppedFiles(*event->mimeData());
    GraphPage* page = currentPage();
    const bool hasModel = page && page->document().model();
    const std::string input =
        hasModel ? inputAt(page->canvas(), page->canvas().mapFrom(this, event->position())) : std::string();
    const auto isForModel = [&](const QString& path) {
        return isInputPath(path) || (!input.empty() && path.endsWith(u".pb"));
    };
    if (hasModel && !paths.isEmpty() && std::ranges::all_of(paths, isForModel)) {
        giveFiles(page->document(), paths, input, page->dialogs());
        if (page->document().live().setup().inputs.triesSomething())
            docks_->showRunPanel();
        return;
    }
    if (!hasModel && std::ranges::all_of(paths, isInputPath)) {
        showError(this, Tr::tr("The file was not used"), tr("Open a model first, and then drop its inputs on it."));
        return;
    }
    for (const QString& path : paths)
        open(path);
}

void MainWindow::onCurrentPageChanged() {
    constexpr double presentationScale = 1.5;
    GraphPage* page = currentPage();

    // The welcome page has no room for larger type.
    applyTextScale(page && actions_["present"]->isChecked() ? presentationScale : 1);
    docks_->setDocument(page ? &page->document() : nullptr);
    // A stored arrangement also says whether the toolbar is shown.
    findChild<QToolBar*>()->setVisible(!actions_["present"]->isChecked());
    if (page)
        page->search().setVisible(!actions_["present"]->isChecked());
    center_->setCurrentIndex(page ? center_->indexOf(tabs_) : 0);
    (page ? static_cast<QWidget*>(page) : welcome_)->setFocus();
    refresh();
}

QString MainWindow::tabTitleOf(const Document& document) const {
    const QStringList parts = document.path().split(u'/', Qt::SkipEmptyParts);
    // Counted from the file's name: how far up the folders must go to tell it from its namesakes.
    qsizetype depth = 0;
    for (int index = 0; index < tabs_->count(); ++index) {
        const QStringList other = pageAt(index)->document().path().split(u'/', Qt::SkipEmptyParts);
        if (other != parts)
            depth = std::max(depth, std::mismatch(parts.rbegin(), parts.rend(), other.rbegin(), other.rend()).first -
                                        parts.rbegin());
    }
    if (depth == 0 || depth >= parts.size())
        return document.displayName();
    return toSingleLine(toStdString(parts[parts.size() - 1 - depth]), 24) + (depth > 1 ? "/…/" : "/") +
           document.displayName();
}

void MainWindow::refresh() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const Document& document = pageAt(index)->document();
        tabs_->setTabText(index, withoutMnemonics(tabTitleOf(document)) + (document.isModified() ? "*" : ""));
        tabs_->setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(document.path())));
    }
    Document* document = currentPage() ? &currentPage()->document() : nullptr;
    setWindowTitle(document
                       ? formatMessage(tr("%1%2 – Graft"), document->displayName(), document->isModified() ? "*" : "")
                       : tr("Graft"));
    actions_.refresh();
    actions_["closeTab"]->setEnabled(document != nullptr);
    actions_["undo"]->setText(
        formatMessage(tr("&Undo %1"), withoutMnemonics(document ? document->history().undoText() : QString()))
            .trimmed());
    actions_["redo"]->setText(
        formatMessage(tr("&Redo %1"), withoutMnemonics(document ? document->history().redoText() : QString()))
            .trimmed());
}

void MainWindow::refreshRecentFiles() {
    const QStringList paths = preferences_->recentFiles();
    welcome_->setRecentFiles(paths);
    recentMenu_->clear();
    recentMenu_->setEnabled(!paths.isEmpty());
    for (const QString& path : paths)
        recentMenu_->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
}

} // namespace graft
