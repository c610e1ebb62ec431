#include "widgets/canvas/canvas.h"

#include "model/document/document.h"
#include "widgets/canvas/anchor.h"
#include "widgets/canvas/canvas_input.h"
#include "widgets/canvas/operator_drop.h"
#include "widgets/canvas/wire_dragger.h"

#include <QPaintEvent>
#include <QPainter>

namespace graft {

namespace {

double maxFittedZoom() {
    return 1.25 * textScale();
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent) : QWidget(parent), document_(&document) {
    setObjectName("canvas");
    setAccessibleName(tr("Graph"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setMinimumSize(240, 200);
    installEventFilter(new CanvasInput(*this));
    // Later filters come first.
    new WireDragger(*this);
    new OperatorDrop(*this);
    connect(&document.selection(), &Selection::changed, this, [this] { selectedWire_.reset(); });
    connect(&document, &Document::modelChanged, this, [this] { selectedWire_.reset(); });

    connect(&document.view(), &GraphView::graphLayoutChanged, this, &Canvas::onLayoutChanged);
    connect(&document.view(), &GraphView::viewReset, this, &Canvas::showStart);
    connect(&document.view(), &GraphView::revealed, this, &Canvas::reveal);
    connect(&document.selection(), &Selection::changed, this, &Canvas::refreshMarks);
    connect(&document.live(), &LiveCheck::analysisChanged, this, &Canvas::refreshMarks);
    connect(&document.live(), &LiveCheck::changed, this, [this, marked = Problems()]() mutable {
        if (std::exchange(marked, document_->live().problems()) != document_->live().problems())
            refreshMarks();
    });
    connect(&document.view(), &GraphView::emphasisChanged, this, &Canvas::refreshMarks);
    connect(&document.training(), &TrainingRun::changed, this, [this] {
        if (document_->view().coloring() == Coloring::Gradient)
            refreshMarks();
    });
    connect(&document.overlays(), &NodeOverlays::changed, this, &Canvas::refreshMarks);
    connect(&document.cardValues(), &CardValues::changed, this, qOverload<>(&QWidget::update));
    connect(this, &Canvas::cameraMoved, this, &Canvas::askForThumbnails);
    if (document.view().graphLayout())
        onLayoutChanged();
}

void Canvas::moveCamera(const std::function<void(Camera&)>& move) {
    showsStart_ = false;
    move(camera_);
    update();
    emit cameraMoved();
}

void Canvas::onLayoutChanged() {
    const GraphLayoutPtr before = std::exchange(graphLayout_, document_->view().graphLayout());
    camera_.setBounds(graphLayout_->bounds);
    const std::string toggled = std::exchange(toggledBlock_, {});
    const bool isReshaped =
        before && (before->flow != graphLayout_->flow || before->showsValues != graphLayout_->showsValues);
    const bool hasPlace = before && before->graph() == graphLayout_->graph() && (!showsStart_ || !isReshaped);
    if (const std::optional<Anchor> anchor =
            hasPlace ? findAnchor(*before, *graphLayout_, camera_.visible(), toggled) : std::nullopt) {
        moveCamera([&](Camera& camera) {
            const bool wasInView = camera.visible().contains(anchor->before);
            camera.pin(anchor->after, camera.toView(anchor->before));
            // What the user was looking at is gone, so the nearest thing that is left comes into view.
            if (!wasInView && (!toggled.empty() || itemsInView() == 0))
                camera.centerOn(anchor->after);
        });
    } else {
        showStart();
    }
    showUnfolded(toggled);
    if (before && before->flow != graphLayout_->flow)
        reveal(document_->selection().items());
    refreshMarks();
}

void Canvas::askForThumbnails() {
    std::vector<ItemRef> values;
    if (graphLayout_ && addsPanels(document_->view().coloring()) && camera_.zoom() >= minZoomForCards) {
        for (const GraphLayout::Item& item : graphLayout_->items) {
            if (item.shownValue >= 0 && item.rect.intersects(camera_.visible()))
                values.push_back(graphLayout_->valueShownOn(item));
        }
    }
    document_->cardValues().want(std::move(values));
}

void Canvas::showUnfolded(const std::string& blockKey) {
    const auto frame = std::ranges::find(graphLayout_->frames, blockKey, [this](const GraphLayout::Frame& candidate) {
        return graphLayout_->diagram->blocks[candidate.block].key;
    });
    if (blockKey.empty() || frame == graphLayout_->frames.end() || camera_.visible().contains(frame->rect))
        return;
    // A stack of equal layers is no more telling further down.
    if (graphLayout_->diagram->blocks[frame->block].isStack)
        return;
    moveCamera([&](Camera& camera) { camera.bringIntoView(frame->rect, headerRect(*frame)); });
}

QRectF Canvas::boundsWithLegend() const {
    constexpr double legendRoom = 22;
    return graphLayout_->bounds.adjusted(0, 0, 0,
                                         graphLayout_->diagram->dimensions.entries().isEmpty() ? 0 : legendRoom);
}

int Canvas::itemsInView() const {
    const QRectF visible = camera_.visible();
    return static_cast<int>(std::ranges::count_if(
        graphLayout_->items, [&](const GraphLayout::Item& item) { return item.rect.intersects(visible); }));
}

/// The whole graph if it can be read that way, and otherwise its beginning.
void Canvas::showStart() {
    // An overview is worth seeing whole, even in small print.
    const double minReadable = graphLayout_->showsValues ? 0.42 : (graphLayout_->folding.openByDefault ? 0.55 : 0.48);
    constexpr double comfortable = 0.9;
    const QRectF bounds = boundsWithLegend();
    const double fitting = camera_.zoomToFit(bounds);
    moveCamera([&](Camera& camera) {
        if (fitting >= minReadable) {
            camera.show(bounds.center(), std::min(fitting, maxFittedZoom()));
            return;
        }
        const bool down = graphLayout_->flow == Flow::Down;
        const QSizeF seen = QSizeF(size()) / comfortable;
        QRectF request;
        QRectF first;
        for (const GraphLayout::Item& item : graphLayout_->items) {
            const auto along = [down](const QRectF& rect) { return down ? rect.top() : rect.left(); };
            if (along(item.rect) < (down ? seen.height() : seen.width()))
                request |= item.rect;
            if (first.isNull() || along(item.rect) < along(first))
                first = item.rect;
        }
        const double across =
            camera.zoomToFit(down ? QRectF(0, 0, request.width(), 1) : QRectF(0, 0, 1, request.height()));
        const QPointF middle = across >= minReadable ? request.center() : first.center();
        camera.show(middle, across >= minReadable ? std::min(across, comfortable) : comfortable);
        camera.pin(down ? QPointF(middle.x(), 0) : QPointF(0, middle.y()),
                   down ? QPointF(width() / 2.0, 24) : QPointF(24, height() / 2.0));
    });
    showsStart_ = true;
}

void Canvas::reveal(const ItemSet& items) {
    ItemSet shown;
    for (const ItemRef& item : items)
        shown.insert(itemWithin(*graphLayout_->diagram->model, graphLayout_->graph(), item));
    QRectF area;
    QRectF focus;
    for (const int item : itemsShowing(*graphLayout_, shown)) {
        const QRectF& rect = graphLayout_->items[item].rect;
        area |= rect;
        // Of an addition, its result; of anything else, the first.
        if (focus.isNull() || items == document_->recentlyAdded())
            focus = rect;
    }
    if (!area.isNull())
        moveCamera([&](Camera& camera) { camera.bringIntoView(area, focus); });
}

void Canvas::bringIntoView(int item) {
    moveCamera(
        [&](Camera& camera) { camera.bringIntoView(graphLayout_->items[item].rect, graphLayout_->items[item].rect); });
}

void Canvas::refreshMarks() {
    const Analysis& analysis = *document_->live().latestAnalysis();
    const Coloring coloring = document_->view().coloring();
    Problems problems = document_->live().problems();
    problems.insert(problems.end(), analysis.obstacles.begin(), analysis.obstacles.end());
    if (graphLayout_)
        marks_ = marksFor(*graphLayout_,
                          {document_->selection().items(), document_->recentlyAdded(), problems,
                           document_->view().spotlight(), tracesSelection_},
                          coloring == Coloring::Error
                              ? Heat(*graphLayout_, document_->view().errors())
                              : Heat(*graphLayout_, addsPanels(coloring) ? Coloring::Family : coloring,
                                     coloring == Coloring::Gradient ? document_->training().progress().gradientNorms
                                                                    : analysis.cost.byNode,
                                     document_->overlays().overlay()));
    update();
    emit appearanceChanged();
}

Hit Canvas::hitAt(QPointF inView) const {
    constexpr double reachInPixels = 5;
    return graphLayout_
               ? graft::hitAt(*graphLayout_, camera_.toScene(inView), std::min(reachInPixels / camera_.zoom(), 12.0))
               : Hit();
}

QRectF Canvas::viewRectOf(const ItemRef& item) const {
    const std::vector<int> items = graphLayout_ ? itemsShowing(*graphLayout_, {item}) : std::vector<int>();
    if (items.empty())
        return {};
    const GraphLayout::Item& shown = graphLayout_->items[items.front()];
    const auto row = std::ranges::find(shown.card->rows, item, &CardRow::item);
    const QRectF title(shown.rect.topLeft(), QSizeF(shown.rect.width(), metrics::titleHeight));
    return camera_.transform().mapRect(
        row == shown.card->rows.end() ? title : rowRect(shown.rect, row - shown.card->rows.begin()));
}

void Canvas::fit() {
    if (graphLayout_)
        moveCamera([&](Camera& camera) {
            camera.show(boundsWithLegend().center(), std::min(camera.zoomToFit(boundsWithLegend()), maxFittedZoom()));
        });
}

void Canvas::zoomBy(double factor) {
    moveCamera([&](Camera& camera) { camera.zoomAt(QRectF(rect()).center(), camera.zoom() * factor); });
}

void Canvas::setBlockOpen(int block, bool open) {
    toggledBlock_ = graphLayout_->diagram->blocks.at(block).key;
    document_->view().setBlockOpen(block, open);
}

void Canvas::setSelectedBlocksOpen(bool open) {
    if (!graphLayout_)
        return;
    std::set<int> blocks;
    for (const int item : itemsShowing(*graphLayout_, document_->selection().items()))
        blocks.insert(open ? graphLayout_->items[item].block : graphLayout_->items[item].parent);
    for (const int block : blocks) {
        if (block > 0)
            setBlockOpen(block, open);
    }
}

void Canvas::setTracesSelection(bool traces) {
    tracesSelection_ = traces;
    refreshMarks();
}

bool Canvas::showsCurrentModel() const {
    return graphLayout_ && graphLayout_->diagram->model == document_->model();
}

void Canvas::selectWire(int wire) {
    const GraphLayout::Wire& chosen = graphLayout_->wires[wire];
    const Card& reader = *graphLayout_->items[chosen.to].card;
    selectedWire_ = reader.kind == Card::Kind::Node && reader.item.graph == graphLayout_->graph() && chosen.slot >= 0
                        ? std::optional(WireEnd{reader.item, chosen.slot})
                        : std::nullopt;
}

void Canvas::setOverlay(std::function<void(QPainter&)> overlay) {
    overlay_ = std::move(overlay);
    update();
}

void Canvas::paintLegend(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const int line = fontMetrics().height();
    const QRect box(10, height() - 2 * line - 40, 190, 2 * line + 30);
    const QRect inside = box.adjusted(10, 6, -10, -6);
    QLinearGradient scale(inside.topLeft(), inside.topRight());
    for (const double share : {0.001, 0.05, 0.2, 0.5, 1.0})
        scale.setColorAt(share, theme.of(Family::Block, marks_.heat.atShare(share)).header);
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(box, 6, 6);
    painter.fillRect(QRect(inside.left(), inside.top() + line + 4, inside.width(), 10), scale);
    painter.setPen(theme.text);
    painter.drawText(inside, Qt::AlignTop, marks_.heat.title());
    painter.drawText(inside, Qt::AlignBottom, marks_.heat.minText());
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, marks_.heat.maxText());
}

void Canvas::paintDimensionLegend(QPainter& painter) const {
    const QStringList& entries = graphLayout_->diagram->dimensions.entries();
    if (entries.isEmpty())
        return;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    // The margin below the fitted graph holds a line or two.
    QStringList unbroken = entries;
    const QString text = unbroken.replaceInStrings(" ", "\u00A0").join("     ");
    constexpr int flags = int{Qt::AlignBottom} | Qt::TextWordWrap;
    const QRect inside = painter.boundingRect(rect().adjusted(10, 0, -10, -2), flags, text);
    painter.fillRect(inside.adjusted(-4, -2, 4, 2), currentTheme().canvas);
    painter.setPen(currentTheme().faintText);
    painter.drawText(inside, flags, text);
    painter.setFont(font());
}

void Canvas::setRubberBand(const QRectF& band) {
    rubberBand_ = band;
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    if (!graphLayout_ || graphLayout_->items.empty()) {
        painter.setPen(theme.faintText);
        painter.drawText(rect(), Qt::AlignCenter,
                         graphLayout_ ? tr("This graph is empty. Drag an operator here from the palette.")
                                      : tr("Opening…"));
    }
    if (!graphLayout_)
        return;
    painter.setTransform(camera_.transform());
    const auto thumbnailOf = [this](const ItemRef& value) { return document_->cardValues().find(value); };
    paintGraph(painter, {*graphLayout_, document_->live().types(), marks_, theme, thumbnailOf}, camera_.visible(),
               camera_.zoom());
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    if (marks_.heat.isOn())
        paintLegend(painter);
    else
        paintDimensionLegend(painter);
    if (overlay_)
        overlay_(painter);
    if (!rubberBand_.isNull()) {
        painter.setPen(theme.accent);
        painter.setBrush(QColor(theme.accent.red(), theme.accent.green(), theme.accent.blue(), 32));
        painter.drawRect(rubberBand_);
    }
    painter.end();
    emit painted();
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && graphLayout_)
        showStart();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setViewport(size());
    if (graphLayout_ && showsStart_)
        showStart();
    emit cameraMoved();
}

} // namespace graft
