#include "widgets/canvas/canvas_input.h"

#include "model/document/document.h"
#include "model/inspect/shape_origin.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/labels.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace graft {
namespace {

/// The width of the chevron at the start of a block's title, where one click folds or unfolds it.
constexpr double chevronWidth = 24;

void collectRefs(const Diagram& diagram, int block, ItemSet& refs) {
    for (const Member& member : diagram.blocks[block].members) {
        if (member.isBlock)
            collectRefs(diagram, member.index, refs);
        else
            refs.insert(diagram.cards[member.index].item);
    }
}

} // namespace

CanvasInput::CanvasInput(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {}

bool CanvasInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*mouse);
        return true;
    case QEvent::MouseMove:
        move(*mouse);
        return true;
    case QEvent::MouseButtonRelease:
        release(*mouse);
        return true;
    case QEvent::MouseButtonDblClick:
        if (mouse->button() == Qt::LeftButton && !std::exchange(clickHasActed_, false))
            activate(canvas_.hitAt(mouse->position()));
        return true;
    case QEvent::Wheel:
        scroll(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            canvas_.moveCamera(
                [&](Camera& camera) { camera.zoomAt(gesture->position(), camera.zoom() * (1 + gesture->value())); });
        return true;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipFor(canvas_.hitAt(help->pos()))), &canvas_);
        return true;
    }
    default:
        return false;
    }
}

void CanvasInput::press(const QMouseEvent& event) {
    pressedAt_ = lastAt_ = event.position();
    selectionAtPress_ = canvas_.document().selection().items();
    if (event.button() != Qt::RightButton) {
        drag_ = event.button() == Qt::LeftButton ? Drag::Undecided : Drag::Pan;
        return;
    }
    // The context menu acts on the selection, so what is under the cursor has to be in it.
    const Hit hit = canvas_.hitAt(event.position());
    const std::optional<ItemRef> ref = hit.isNothing() ? std::nullopt : refOf(*canvas_.graphLayout(), hit);
    if (ref && !selectionAtPress_.contains(*ref))
        canvas_.document().selection().set({*ref});
    else if (!ref && hit.item >= 0)
        canvas_.document().selection().set(refsOf(hit.item));
}

void CanvasInput::move(const QMouseEvent& event) {
    if (drag_ == Drag::Undecided &&
        (event.position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance() / 2.0)
        drag_ = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier) ? Drag::Band : Drag::Pan;
    if (drag_ == Drag::Pan) {
        canvas_.setCursor(Qt::ClosedHandCursor);
        canvas_.moveCamera(
            [&](Camera& camera) { camera.panBy(event.position() - std::exchange(lastAt_, event.position())); });
    } else if (drag_ == Drag::Band) {
        canvas_.setRubberBand(QRectF(pressedAt_, event.position()).normalized());
    } else if (drag_ == Drag::None) {
        canvas_.setCursor(canvas_.hitAt(event.position()).isNothing() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }
}

void CanvasInput::release(const QMouseEvent& event) {
    const Drag drag = std::exchange(drag_, Drag::None);
    canvas_.unsetCursor();
    canvas_.setRubberBand({});
    if (!canvas_.graphLayout())
        return;
    if (drag == Drag::Undecided)
        click(canvas_.hitAt(pressedAt_), event.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier));
    if (drag == Drag::Band) {
        if (!(event.modifiers() & Qt::ControlModifier))
            selectionAtPress_.clear();
        selectWithin(QRectF(pressedAt_, event.position()).normalized());
    }
}

ItemSet CanvasInput::refsOf(int item) const {
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    ItemSet refs;
    if (graphLayout.items[item].block >= 0)
        collectRefs(*graphLayout.diagram, graphLayout.items[item].block, refs);
    else
        refs.insert(graphLayout.items[item].card->item);
    return refs;
}

void CanvasInput::click(const Hit& hit, bool toggles) {
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    Selection& selection = canvas_.document().selection();
    const GraphLayout::Item* item = hit.item < 0 ? nullptr : &graphLayout.items[hit.item];
    const bool isOnChevron = item && item->block >= 0 && !hit.row &&
                             canvas_.camera().toScene(pressedAt_).x() < item->rect.left() + chevronWidth;
    const bool isOnTitle = hit.frame >= 0 && canvas_.camera().toScene(pressedAt_).x() <
                                                 graphLayout.frames[hit.frame].rect.left() + chevronWidth;
    const bool isLink = (item && item->otherEnd >= 0) || (hit.row && hit.row->subgraph != GraphId::None);
    clickHasActed_ = !toggles && (isOnChevron || isOnTitle || isLink);
    if (clickHasActed_) {
        activate(hit);
    } else if (const std::optional<ItemRef> ref = refOf(graphLayout, hit); ref && toggles) {
        selection.toggle(*ref);
    } else {
        ItemSet refs = toggles ? selection.items() : ItemSet();
        if (ref)
            refs.insert(*ref);
        else if (!hit.isNothing())
            collectRefs(*graphLayout.diagram, item ? item->block : graphLayout.frames[hit.frame].block, refs);
        selection.set(std::move(refs));
        if (hit.wire >= 0)
            canvas_.selectWire(hit.wire);
        // A branch is inspected and edited in its own view.
        if (ref && ref->graph != graphLayout.graph() && !graphLayout.diagram->branches.empty())
            canvas_.document().view().reveal({*ref});
    }
}

void CanvasInput::activate(const Hit& hit) {
    if (hit.isNothing())
        return;
    const GraphLayoutPtr graphLayout = canvas_.graphLayout();
    if (hit.frame >= 0)
        canvas_.setBlockOpen(graphLayout->frames[hit.frame].block, false);
    if (hit.item < 0)
        return;
    const GraphLayout::Item& item = graphLayout->items[hit.item];
    const auto body =
        std::ranges::find_if(item.card->rows, [](const CardRow& row) { return row.subgraph != GraphId::None; });
    if (const ItemRef& ref = hit.row && hit.row->item ? *hit.row->item : item.card->item;
        ref.kind == ItemRef::Kind::Initializer) {
        emit canvas_.tensorRequested(ref);
    } else if (item.block >= 0) {
        canvas_.document().selection().set({});
        canvas_.setBlockOpen(item.block, true);
    } else if (item.otherEnd >= 0) {
        canvas_.document().selection().set({item.card->item});
        canvas_.bringIntoView(item.otherEnd);
    } else if (body != item.card->rows.end()) {
        canvas_.document().view().openGraph(hit.row && hit.row->subgraph != GraphId::None ? hit.row->subgraph
                                                                                          : body->subgraph);
    }
}

void CanvasInput::selectWithin(const QRectF& band) {
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    const QRectF area(canvas_.camera().toScene(band.topLeft()), canvas_.camera().toScene(band.bottomRight()));
    ItemSet refs = selectionAtPress_;
    for (size_t item = 0; item < graphLayout.items.size(); ++item) {
        if (graphLayout.items[item].rect.intersects(area))
            refs.merge(refsOf(static_cast<int>(item)));
    }
    canvas_.document().selection().set(std::move(refs));
}

void CanvasInput::scroll(const QWheelEvent& event) {
    const QPointF turn = event.angleDelta();
    const bool zooms = event.modifiers() & Qt::ControlModifier;
    canvas_.moveCamera([&](Camera& camera) {
        if (!zooms && event.deviceType() == QInputDevice::DeviceType::TouchPad) {
            camera.panBy(event.pixelDelta().isNull() ? turn : QPointF(event.pixelDelta()));
        } else if (!zooms && (event.modifiers() & Qt::ShiftModifier)) {
            const bool down = !canvas_.graphLayout() || canvas_.graphLayout()->flow == Flow::Down;
            camera.panBy((down ? QPointF(0, 1) : QPointF(1, 0)) * (turn.x() + turn.y()));
        } else {
            camera.panBy({turn.x(), 0});
            camera.zoomAt(event.position(), camera.zoom() * std::pow(1.2, turn.y() / 120));
        }
    });
}

bool CanvasInput::pressKey(const QKeyEvent& event) {
    static const std::map<int, QPointF> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const GraphLayoutPtr graphLayout = canvas_.graphLayout();
    if (!graphLayout)
        return false;
    Selection& selection = canvas_.document().selection();
    if (const auto direction = directions.find(event.key()); direction != directions.end()) {
        if (event.modifiers() & Qt::ShiftModifier)
            canvas_.moveCamera([&](Camera& camera) { camera.panBy(direction->second * -80); });
        else
            step(direction->second);
    } else if (event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown) {
        const QPointF page =
            graphLayout->flow == Flow::Down ? QPointF(0, canvas_.height()) : QPointF(canvas_.width(), 0);
        canvas_.moveCamera(
            [&](Camera& camera) { camera.panBy(page * (event.key() == Qt::Key_PageUp ? 0.85 : -0.85)); });
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        if (const std::vector<int> items = itemsShowing(*graphLayout, selection.items()); items.size() == 1)
            activate({.item = items.front()});
    } else if (event.key() == Qt::Key_Escape) {
        selection.set({});
    } else {
        return false;
    }
    return true;
}

void CanvasInput::step(QPointF direction) {
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    if (graphLayout.items.empty())
        return;
    const std::vector<int> selected = itemsShowing(graphLayout, canvas_.document().selection().items());
    const QPointF middle = canvas_.camera().visible().center();
    const auto distance = [&](const GraphLayout::Item& item) {
        return (item.rect.center() - middle).manhattanLength();
    };
    const int next =
        selected.empty()
            ? static_cast<int>(std::ranges::min_element(graphLayout.items, {}, distance) - graphLayout.items.begin())
            : neighborOf(graphLayout, selected.front(), direction);
    if (next < 0)
        return;
    canvas_.document().selection().set(refsOf(next));
    canvas_.bringIntoView(next);
}

QString CanvasInput::toolTipFor(const Hit& hit) const {
    if (hit.isNothing())
        return {};
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    const std::optional<ItemRef> ref = refOf(graphLayout, hit);
    if (!ref)
        return hit.frame >= 0 ? tr("Double-click to fold.") : tr("Double-click to unfold.");
    QStringList lines;
    if (ref->kind != ItemRef::Kind::Node)
        lines << toSingleLine(ref->name) << typeText(canvas_.document().live().types().typeOf(ref->graph, ref->name));
    else if (const NodePtr node = graphLayout.diagram->index.graph().findNode(ref->node))
        lines << toSingleLine(node->label());
    if (ref->kind != ItemRef::Kind::Node && ref->graph == graphLayout.graph())
        lines << explainShape(*graphLayout.diagram->model, graphLayout.diagram->index,
                              canvas_.document().live().types(), ref->name);
    if (hit.wire >= 0 && graphLayout.wires[hit.wire].isQuantized)
        lines << tr("Passes through QuantizeLinear and DequantizeLinear.");
    if (hit.wire >= 0 && graphLayout.wires[hit.wire].isBundle)
        lines << tr("This edge also stands for other values. Unfold its ends to see them.");
    if (hit.item >= 0 && graphLayout.items[hit.item].otherEnd >= 0)
        lines << tr("Click to go to the other end.");
    for (const Problem& problem : canvas_.document().live().problems()) {
        if (problem.item == ref)
            lines << toSingleLine(problem.message.toStdString(), 160);
    }
    return lines.join(u'\n');
}

} // namespace graft
