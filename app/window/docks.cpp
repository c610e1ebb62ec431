#include "app/window/docks.h"

#include "app/window/activity_bar.h"
#include "app/window/graph_page.h"
#include "model/document/document.h"
#include "model/document/playground.h"
#include "model/lessons/lesson_run.h"
#include "widgets/deploy/benchmark_panel.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/inspector_panel.h"
#include "widgets/panels/operator_panel.h"
#include "widgets/panels/outline_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/run/run_panel.h"
#include "widgets/teach/lesson_panel.h"
#include "widgets/teach/origin_panel.h"
#include "widgets/teach/step_panel.h"
#include "widgets/train/evaluation_panel.h"
#include "widgets/train/loss_panel.h"
#include "widgets/train/playground_panel.h"
#include "widgets/train/train_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

namespace graft {
namespace {

constexpr int arrangementVersion = 2;
/// It had panels above and below the graph.
constexpr int firstArrangementVersion = 1;

} // namespace

Docks::Docks(QMainWindow& window, const std::function<GraphPage*()>& currentPage)
    : window_(&window), currentPage_(currentPage), palette_(new PalettePanel), stepPanel_(new StepPanel) {
    auto* outline = new OutlinePanel;
    auto* inspector = new InspectorPanel;
    auto* documentation = new OperatorPanel;
    auto* lesson = new LessonPanel(window);
    outline_ = add("outlineDock", tr("Outline"), outline);
    inspector_ = add("inspectorDock", tr("Inspector"), inspector);
    paletteDock_ = add("paletteDock", tr("Palette"), palette_);
    operator_ = add("operatorDock", tr("Documentation"), documentation);
    runPanel_ = new RunPanel;
    run_ = add("runDock", tr("Run/Validate"), runPanel_);
    history_ = add("historyDock", tr("History"), new HistoryPanel);
    lesson_ = add("lessonDock", tr("Lesson"), lesson);
    steps_ = add("stepDock", tr("Step through"), stepPanel_);
    auto* train = new TrainPanel;
    train_ = add("trainDock", tr("Train"), train);
    auto* loss = new LossPanel;
    loss_ = add("lossDock", tr("Loss"), loss);
    auto* evaluation = new EvaluationPanel;
    evaluation_ = add("evaluationDock", tr("Evaluate"), evaluation);
    benchmarkPanel_ = new BenchmarkPanel;
    benchmark_ = add("benchmarkDock", tr("Benchmark"), benchmarkPanel_);
    auto* origin = new OriginPanel;
    origin_ = add("originDock", tr("Origin"), origin);
    playground_ = add("playgroundDock", tr("Playground"), new PlaygroundPanel);
    playground_->toggleViewAction()->setVisible(false);
    playground_->setFeatures(QDockWidget::DockWidgetMovable);
    panels_.push_back(new ActivityBar);
    window.statusBar()->addPermanentWidget(panels_.back(), 1);
    arrange();

    const auto showTensor = [currentPage](const ItemRef& value) { currentPage()->showTensor(value.graph, value.name); };
    connect(inspector, &InspectorPanel::tensorRequested, this, showTensor);
    connect(outline, &OutlinePanel::tensorRequested, this, showTensor);
    connect(outline, &OutlinePanel::contextMenuRequested, this, &Docks::contextMenuRequested);
    connect(palette_, &PalettePanel::operatorPointedAt, documentation, &OperatorPanel::showOperator);
    connect(evaluation, &EvaluationPanel::sampleChosen, this, &Docks::showRunPanel);
    connect(evaluation, &EvaluationPanel::sampleChosen, runPanel_, &RunPanel::showAnswer);

    connect(train, &TrainPanel::evaluationStarted, this, &Docks::showEvaluationPanel);
    connect(loss_, &QDockWidget::visibilityChanged, loss, &LossPanel::setInFront);
    connect(loss, &LossPanel::firstLossAdded, this, &Docks::offerLossPanel);
    connect(origin_, &QDockWidget::visibilityChanged, origin, &OriginPanel::setInFront);
    connect(lesson, &LessonPanel::finished, this, &Docks::lessonFinished);
    connect(lesson, &LessonPanel::propertyLit, inspector, &InspectorPanel::lightProperty);
}

QDockWidget* Docks::add(const char* name, const QString& title, DocumentPanel* panel) {
    auto* dock = new QDockWidget(title, window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    panels_.push_back(panel);
    docks_.push_back(dock);
    // Chosen in the View menu, a panel would otherwise appear behind its neighbor.
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

// All panels lie in two columns and share them as tabs, so opening one takes no room from the graph.
void Docks::arrange() {
    for (const Qt::Corner corner : {Qt::TopLeftCorner, Qt::BottomLeftCorner})
        window_->setCorner(corner, Qt::LeftDockWidgetArea);
    for (const Qt::Corner corner : {Qt::TopRightCorner, Qt::BottomRightCorner})
        window_->setCorner(corner, Qt::RightDockWidgetArea);
    for (QDockWidget* dock : {lesson_, outline_, inspector_})
        window_->addDockWidget(Qt::LeftDockWidgetArea, dock);
    window_->addDockWidget(Qt::RightDockWidgetArea, run_);
    for (const auto& [front, behind] :
         {std::pair(outline_, paletteDock_), std::pair(outline_, history_), std::pair(inspector_, operator_),
          std::pair(run_, loss_), std::pair(run_, evaluation_), std::pair(run_, train_), std::pair(run_, steps_),
          std::pair(run_, benchmark_), std::pair(run_, origin_), std::pair(run_, playground_)})
        window_->tabifyDockWidget(front, behind);
    for (QDockWidget* dock : docks_)
        dock->setVisible(QList{outline_, paletteDock_, history_, inspector_, operator_, run_}.contains(dock));
    for (QDockWidget* dock : {outline_, inspector_, run_})
        dock->raise();

    const int width = window_->width();
    const int height = window_->height();
    window_->resizeDocks({outline_, run_},
                         {std::clamp(width * 19 / 100, 240, 320), std::clamp(width * 22 / 100, 280, 400)},
                         Qt::Horizontal);
    window_->resizeDocks({outline_, inspector_}, {height * 9 / 20, height * 11 / 20}, Qt::Vertical);
}

void Docks::moveIntoColumns() {
    const auto liesAcross = [this](QDockWidget* dock) {
        const Qt::DockWidgetArea area = window_->dockWidgetArea(dock);
        return area == Qt::TopDockWidgetArea || area == Qt::BottomDockWidgetArea;
    };
    for (QDockWidget* dock : {train_, steps_}) {
        if (liesAcross(dock))
            window_->tabifyDockWidget(run_, dock);
    }
    window_->tabifyDockWidget(run_, loss_);
    window_->tabifyDockWidget(run_, evaluation_);
    if (liesAcross(lesson_))
        window_->addDockWidget(Qt::LeftDockWidgetArea, lesson_);
    if (window_->dockWidgetArea(history_) == window_->dockWidgetArea(run_))
        window_->tabifyDockWidget(outline_, history_);
    outline_->raise();
    run_->raise();
}

void Docks::reset() {
    for (QDockWidget* dock : docks_)
        window_->removeDockWidget(dock);
    arrange();
    own_.reset();
    adaptToDocument();
}

QByteArray Docks::arrangement() const {
    return hidden_.value_or(own_.value_or(window_->saveState(arrangementVersion)));
}

void Docks::setArrangement(const QByteArray& arrangement) {
    if (!window_->restoreState(arrangement, arrangementVersion) &&
        window_->restoreState(arrangement, firstArrangementVersion))
        moveIntoColumns();
    // An arrangement that was stored without one of the panels would give that a place of its own.
    for (QDockWidget* dock : {benchmark_, origin_, playground_}) {
        if (dock->isHidden() && !window_->tabifiedDockWidgets(run_).contains(dock))
            window_->tabifyDockWidget(run_, dock);
    }
}

void Docks::setPresenting(bool isPresenting) {
    isPresenting_ = isPresenting;
    runPanel_->setPlain(isPresenting);
    adaptToDocument();
}

void Docks::adaptToDocument() {
    if (!document_)
        return;
    if (const std::optional<QByteArray> own = std::exchange(own_, std::nullopt))
        setArrangement(*own);
    const bool hasLesson = LessonRun::of(*document_) != nullptr;
    const bool hasPlayground = Playground::of(*document_) != nullptr;
    lesson_->hide();
    playground_->hide();
    if (!hasLesson && !hasPlayground && !isPresenting_)
        return;
    own_ = window_->saveState(arrangementVersion);
    // A lesson needs the room, and starts from the same panels for everyone.
    if (hasLesson || isPresenting_) {
        for (QDockWidget* dock : {outline_, paletteDock_, history_, operator_})
            window_->tabifyDockWidget(inspector_, dock);
        for (QDockWidget* dock : docks_)
            dock->setVisible(dock == run_ ||
                             (!isPresenting_ && QList{inspector_, operator_, paletteDock_}.contains(dock)));
        inspector_->raise();
    }
    lesson_->setVisible(hasLesson);
    playground_->setVisible(hasPlayground);
    (hasPlayground ? playground_ : run_)->raise();
    const int percent = window_->width() / 100;
    window_->resizeDocks({lesson_, run_}, {(isPresenting_ ? 28 : 22) * percent, (isPresenting_ ? 24 : 22) * percent},
                         Qt::Horizontal);
    window_->resizeDocks({lesson_, inspector_}, {window_->height() * 11 / 20, window_->height() * 9 / 20},
                         Qt::Vertical);
}

void Docks::setDocument(Document* document) {
    if (const bool isShown = document != nullptr; isShown == hidden_.has_value()) {
        const QByteArray state = arrangement();
        hidden_ = isShown ? std::nullopt : std::optional(state);
        own_.reset();
        if (isShown)
            setArrangement(state);
        for (QDockWidget* dock : docks_) {
            dock->toggleViewAction()->setEnabled(isShown);
            if (!isShown)
                dock->hide();
        }
    }
    document_ = document;
    adaptToDocument();
    disconnect(originPicked_);
    if (document) {
        originPicked_ = connect(&document->origin(), &OriginWatch::picked, this, [this] {
            origin_->show();
            origin_->raise();
        });
    }
    for (DocumentPanel* panel : panels_)
        panel->setDocument(document);
}

QList<QAction*> Docks::toggleActions() const {
    QList<QAction*> actions;
    for (const QDockWidget* dock : docks_)
        actions << dock->toggleViewAction();
    return actions;
}

void Docks::showRunPanel() {
    run_->show();
    run_->raise();
}

void Docks::showLossPanel() {
    loss_->show();
    loss_->raise();
}

void Docks::offerLossPanel() {
    const std::array neighbors{run_, evaluation_, train_, steps_, benchmark_, origin_, playground_};
    const auto front =
        std::ranges::find_if(neighbors, [](const QDockWidget* dock) { return !dock->visibleRegion().isEmpty(); });
    if (!loss_->isHidden() || front == neighbors.end() || !playground_->isHidden())
        return;
    loss_->show();
    (*front)->raise();
}

void Docks::showTrainPanel() {
    // The playground has its own button for that.
    if (!playground_->isHidden() && document_ && LessonRun::of(*document_)) {
        playground_->raise();
        return;
    }
    train_->show();
    train_->raise();
}

void Docks::showEvaluationPanel() {
    evaluation_->show();
    evaluation_->raise();
}

BenchmarkPanel& Docks::showBenchmarkPanel() {
    benchmark_->show();
    benchmark_->raise();
    return *benchmarkPanel_;
}

void Docks::stepBy(int nodes) {
    const bool wasShown = stepPanel_->isVisible();
    steps_->show();
    steps_->raise();
    stepPanel_->advance(wasShown ? nodes : 0);
}

void Docks::showPalette() {
    paletteDock_->show();
    paletteDock_->raise();
    palette_->focusSearchField();
}

void Docks::focusNext(int direction) {
    QList<QWidget*> parts{window_->centralWidget(),
                          run_,
                          loss_,
                          evaluation_,
                          train_,
                          steps_,
                          benchmark_,
                          origin_,
                          playground_,
                          lesson_,
                          outline_,
                          paletteDock_,
                          history_,
                          inspector_,
                          operator_};
    parts.removeIf([](const QWidget* part) { return part->isHidden(); });
    const auto current =
        std::ranges::find_if(parts, [this](const QWidget* part) { return part->isAncestorOf(window_->focusWidget()); });
    QWidget* next =
        parts[((current == parts.end() ? 0 : current - parts.begin()) + direction + parts.size()) % parts.size()];
    next->raise();
    QList<QWidget*> inside = next->findChildren<QWidget*>();
    inside.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    if (next == window_->centralWidget() && currentPage_())
        inside = {currentPage_()};
    (inside.isEmpty() ? next : inside.first())->setFocus(Qt::TabFocusReason);
}

} // namespace graft
