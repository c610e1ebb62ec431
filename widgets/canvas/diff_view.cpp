#include "widgets/canvas/diff_view.h"

#include "widgets/canvas/card_fonts.h"
#include "widgets/canvas/geometry.h"
#include "widgets/canvas/graph_painter.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace graft {

DiffView::DiffView() : view_(canvasFonts().widths) {
    setObjectName("diffView");
    setAccessibleName(tr("Changes on the graph"));
    setMinimumSize(260, 180);
    setCursor(Qt::OpenHandCursor);
    connect(&view_, &GraphView::graphLayoutChanged, this, &DiffView::onLayoutChanged);
    connect(&view_, &GraphView::revealed, this, &DiffView::bringIntoView);
}

void DiffView::setDiff(std::shared_ptr<const ModelDiff> diff, const std::optional<ItemRef>& culprit) {
    diff_ = std::move(diff);
    problems_ = culprit ? Problems{{.item = culprit}} : Problems();
    selection_.clear();
    graphLayout_.reset();
    update();
    if (!diff_)
        return;
    // Constants are only rows, so a computing node says more.
    const auto first = std::ranges::find_if(diff_->entries, [](const DiffEntry& entry) {
        return entry.item && entry.subject == DiffEntry::Subject::Node && entry.kind != DiffEntry::Kind::Renamed &&
               entry.opType != "Constant";
    });
    const std::optional<ItemRef> start = culprit || first == diff_->entries.end() ? culprit : first->item;
    view_.setModel(diff_->both, start ? ItemSet{*start} : ItemSet());
}

void DiffView::showErrors(std::optional<ErrorMarks> errors) {
    errors_ = std::move(errors);
    onLayoutChanged();
}

void DiffView::goTo(const ItemRef& item) {
    selection_ = {item};
    onLayoutChanged();
    view_.reveal(selection_);
}

void DiffView::onLayoutChanged() {
    if (!diff_ || !view_.graphLayout() || view_.graphLayout()->diagram->model != diff_->both)
        return;
    const bool isFirst = !std::exchange(graphLayout_, view_.graphLayout());
    camera_.setBounds(graphLayout_->bounds);
    if (isFirst)
        camera_.show(graphLayout_->bounds.center(), std::clamp(camera_.zoomToFit(graphLayout_->bounds), 0.6, 1.0));
    marks_ = marksFor(*graphLayout_, {selection_, {}, problems_, {}}, errors_ ? Heat(*graphLayout_, *errors_) : Heat());
    if (!errors_)
        markChanges();
    update();
}

void DiffView::markChanges() {
    using Change = Marks::Change;
    for (const auto& [kind, change] :
         {std::pair(DiffEntry::Kind::Added, Change::Added), std::pair(DiffEntry::Kind::Removed, Change::Removed),
          std::pair(DiffEntry::Kind::Changed, Change::Changed)}) {
        ItemSet items;
        for (const DiffEntry& entry : diff_->entries) {
            // A weight or a constant that comes or goes shows as a change of its readers, if it is one.
            const bool isRow = entry.subject == DiffEntry::Subject::Weight || entry.opType == "Constant";
            if (entry.kind == kind && entry.item && (!isRow || kind == DiffEntry::Kind::Changed))
                items.insert(*entry.item);
        }
        for (const int card : graphLayout_->diagram->cardsShowing(items)) {
            const int item = graphLayout_->itemOfCard[card];
            // A folded block, and a card of which only a row is concerned, count as changed.
            if (graphLayout_->items[item].block < 0 && items.contains(graphLayout_->diagram->cards[card].item))
                marks_.items[item].change = change;
            else if (marks_.items[item].change == Change::None)
                marks_.items[item].change = Change::Changed;
        }
    }
}

Marks::ItemMarks DiffView::marksOf(const ItemRef& item) const {
    const std::vector<int> items = graphLayout_ ? itemsShowing(*graphLayout_, {item}) : std::vector<int>();
    return items.empty() ? Marks::ItemMarks() : marks_.of(items.front());
}

void DiffView::bringIntoView(const ItemSet& items) {
    if (const std::vector<int> shown = graphLayout_ ? itemsShowing(*graphLayout_, items) : std::vector<int>();
        !shown.empty() && !camera_.visible().contains(graphLayout_->bounds))
        camera_.centerOn(graphLayout_->items[shown.front()].rect.center());
    update();
}

void DiffView::paintLegend(QPainter& painter) const {
    QRect place(8, height() - fontMetrics().height() - 12, 0, fontMetrics().height() + 4);
    for (const auto& [change, text] :
         {std::pair(Marks::Change::Added, tr("+ added")), std::pair(Marks::Change::Removed, tr("− removed")),
          std::pair(Marks::Change::Changed, tr("~ changed"))}) {
        place.setWidth(fontMetrics().horizontalAdvance(text) + 14);
        painter.setPen(colorOf(change, currentTheme()));
        painter.setBrush(currentTheme().surface);
        painter.drawRoundedRect(place, 5, 5);
        painter.drawText(place, Qt::AlignCenter, text);
        place.moveLeft(place.right() + 6);
    }
}

void DiffView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().canvas);
    if (graphLayout_) {
        painter.setTransform(camera_.transform());
        paintGraph(painter, {*graphLayout_, {}, marks_, currentTheme()}, camera_.visible(), camera_.zoom());
        painter.resetTransform();
    }
    painter.setPen(currentTheme().line);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    if (graphLayout_ && !errors_)
        paintLegend(painter);
}

void DiffView::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setViewport(size());
}

void DiffView::mousePressEvent(QMouseEvent* event) {
    draggedFrom_ = event->position();
}

void DiffView::mouseMoveEvent(QMouseEvent* event) {
    camera_.panBy(event->position() - std::exchange(draggedFrom_, event->position()));
    update();
}

void DiffView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = graphLayout_ ? hitAt(*graphLayout_, camera_.toScene(event->position()), 0) : Hit();
    if (hit.frame >= 0)
        view_.setBlockOpen(graphLayout_->frames[hit.frame].block, false);
    else if (hit.item >= 0 && graphLayout_->items[hit.item].block >= 0)
        view_.setBlockOpen(graphLayout_->items[hit.item].block, true);
}

void DiffView::wheelEvent(QWheelEvent* event) {
    camera_.zoomAt(event->position(), camera_.zoom() * std::pow(1.0015, event->angleDelta().y()));
    update();
}

} // namespace graft
