#include "app/window/docks.h"

#include "app/window/activity_bar.h"
#include "app/window/graph_page.h"
#include "model/document/document.h"
#include "model/lessons/lesson_run.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/inspector_panel.h"
#include "widgets/panels/operator_panel.h"
#include "widgets/panels/outline_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/run/run_panel.h"
#include "widgets/teach/lesson_panel.h"
#include "widgets/teach/step_panel.h"
#include "widgets/train/train_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

namespace graft {
namespace {

constexpr int arrangementVersion = 1;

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
    run_ = add("runDock", tr("Run/Validate"), new RunPanel);
    history_ = add("historyDock", tr("History"), new HistoryPanel);
    lesson_ = add("lessonDock", tr("Lesson"), lesson);
    steps_ = add("stepDock", tr("Step through"), stepPanel_);
    train_ = add("trainDock", tr("Train"), new TrainPanel);
    panels_.push_back(new ActivityBar);
    window.statusBar()->addPermanentWidget(panels_.back(), 1);
    arrange();

    const auto showTensor = [currentPage](const ItemRef& value) { currentPage()->showTensor(value.graph, value.name); };
    connect(inspector, &InspectorPanel::tensorRequested, this, showTensor);
    connect(outline, &OutlinePanel::tensorRequested, this, showTensor);
    connect(outline, &OutlinePanel::contextMenuRequested, this, &Docks::contextMenuRequested);
    connect(palette_, &PalettePanel::operatorPointedAt, documentation, &OperatorPanel::showOperator);
    connect(lesson, &LessonPanel::finished, lesson_, &QWidget::hide);
}

QDockWidget* Docks::add(const char* name, const QString& title, DocumentPanel* panel) {
    auto* dock = new QDockWidget(title, window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    panels_.push_back(panel);
    docks_.push_back(dock);
    return dock;
}

void Docks::arrange() {
    // The side panels keep their whole height, so that all fits a small screen.
    for (const Qt::Corner corner : {Qt::TopLeftCorner, Qt::BottomLeftCorner})
        window_->setCorner(corner, Qt::LeftDockWidgetArea);
    for (const Qt::Corner corner : {Qt::TopRightCorner, Qt::BottomRightCorner})
        window_->setCorner(corner, Qt::RightDockWidgetArea);
    for (const auto& [area, front, behind] :
         std::initializer_list<std::tuple<Qt::DockWidgetArea, QDockWidget*, QDockWidget*>>{
             {Qt::LeftDockWidgetArea, outline_, paletteDock_},
             {Qt::LeftDockWidgetArea, inspector_, operator_},
             {Qt::RightDockWidgetArea, run_, nullptr},
             {Qt::RightDockWidgetArea, history_, nullptr},
             {Qt::TopDockWidgetArea, lesson_, nullptr},
             {Qt::BottomDockWidgetArea, steps_, train_}}) {
        const bool isShown = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
        window_->addDockWidget(area, front);
        front->setVisible(isShown);
        if (behind) {
            window_->tabifyDockWidget(front, behind);
            behind->setVisible(isShown);
            front->raise();
        }
    }
    const int width = window_->width();
    const int height = window_->height();
    window_->resizeDocks({outline_, run_},
                         {std::clamp(width * 19 / 100, 240, 320), std::clamp(width * 22 / 100, 280, 360)},
                         Qt::Horizontal);
    window_->resizeDocks({outline_, inspector_, run_, history_},
                         {height * 9 / 20, height * 11 / 20, height * 4 / 5, height / 5}, Qt::Vertical);
}

void Docks::reset() {
    const bool hasLesson = lesson_->isVisible();
    for (QDockWidget* dock : docks_)
        window_->removeDockWidget(dock);
    arrange();
    lesson_->setVisible(hasLesson);
}

QByteArray Docks::arrangement() const {
    return hidden_.value_or(window_->saveState(arrangementVersion));
}

void Docks::setArrangement(const QByteArray& arrangement) {
    window_->restoreState(arrangement, arrangementVersion);
}

void Docks::setDocument(Document* document) {
    if (const bool isShown = document != nullptr; isShown == hidden_.has_value()) {
        const QByteArray state = arrangement();
        hidden_ = isShown ? std::nullopt : std::optional(state);
        if (isShown)
            setArrangement(state);
        for (QDockWidget* dock : docks_) {
            dock->toggleViewAction()->setEnabled(isShown);
            if (!isShown)
                dock->hide();
        }
    }
    lesson_->setVisible(document && LessonRun::of(*document));
    for (DocumentPanel* panel : panels_)
        panel->setDocument(document);
}

QList<QAction*> Docks::toggleActions() const {
    QList<QAction*> actions;
    for (const QDockWidget* dock : docks_)
        actions << dock->toggleViewAction();
    return actions;
}

void Docks::showTrainPanel() {
    train_->show();
    train_->raise();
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
                          lesson_,
                          steps_,
                          train_,
                          run_,
                          history_,
                          outline_,
                          paletteDock_,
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
