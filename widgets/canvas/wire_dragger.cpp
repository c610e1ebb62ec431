#include "widgets/canvas/wire_dragger.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/passes/edit/node_edits.h"
#include "widgets/canvas/canvas.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace graft {
namespace {

constexpr double portRadius = 5;
constexpr double portReach = 9;
constexpr double portReachInRow = 2.5;
constexpr double minZoomForPorts = 0.4;
constexpr size_t maxChips = 12;

} // namespace

WireDragger::WireDragger(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {
    canvas.installEventFilter(this);
    connect(&canvas.document().view(), &GraphView::graphLayoutChanged, this, &WireDragger::reset);
}

bool WireDragger::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        cursor_ = pressedAt_ = mouse->position();
        hover();
        if (const OutputPort* port = portUnderCursor();
            port && mouse->button() == Qt::LeftButton && !mouse->modifiers())
            source_ = *port;
        return source_.has_value();
    case QEvent::MouseMove:
        cursor_ = mouse->position();
        if (source_)
            updateTarget();
        else if (!mouse->buttons())
            hover();
        if (source_ || (portUnderCursor() && !mouse->buttons()))
            canvas_.setCursor(Qt::CrossCursor);
        return source_ || (portUnderCursor() && !mouse->buttons());
    case QEvent::MouseButtonRelease:
        if (!source_)
            return false;
        drop();
        return true;
    case QEvent::KeyPress:
        if (!source_ || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        reset();
        return true;
    default:
        return false;
    }
}

void WireDragger::reset() {
    source_.reset();
    ports_.clear();
    chips_.clear();
    connectionError_.clear();
    target_ = -1;
    canvas_.unsetCursor();
    canvas_.setOverlay({});
}

const OutputPort* WireDragger::portUnderCursor() const {
    // A port reaches into its card's last row, which must stay a target of its own.
    const CardRow* row = canvas_.hitAt(cursor_).row;
    const double reach = row && (row->item || row->subgraph != GraphId::None) ? portReachInRow : portReach;
    const auto port = std::ranges::find_if(ports_, [&](const OutputPort& other) {
        return QLineF(canvas_.camera().toView(other.place), cursor_).length() <= reach;
    });
    return port == ports_.end() ? nullptr : &*port;
}

void WireDragger::hover() {
    int item = -1;
    if (canvas_.showsCurrentModel() && canvas_.camera().zoom() >= minZoomForPorts) {
        // A port sticks out of its card.
        const QPointF back = canvas_.graphLayout()->flow == Flow::Down ? QPointF(0, portReach) : QPointF(portReach, 0);
        item = canvas_.hitAt(cursor_).item;
        item = item >= 0 ? item : canvas_.hitAt(cursor_ - back).item;
    }
    const bool hadPorts = !ports_.empty();
    ports_ = item >= 0 ? outputPortsOf(*canvas_.graphLayout(), item) : std::vector<OutputPort>();
    if (hadPorts || !ports_.empty())
        canvas_.setOverlay([this](QPainter& painter) { paint(painter); });
}

const Node* WireDragger::targetNode() const {
    const GraphLayout::Item* item = target_ < 0 ? nullptr : &canvas_.graphLayout()->items[target_];
    return item && item->card->kind == Card::Kind::Node && item->card->item.graph == canvas_.graphLayout()->graph()
               ? canvas_.graphLayout()->diagram->contents[item->cardNumber].node
               : nullptr;
}

void WireDragger::layOutChips(const QRectF& card) {
    const QFontMetrics font = canvas_.fontMetrics();
    const double height = font.height() + 8;
    double width = 0;
    chips_.assign(inputs_.size(), {});
    // Of very many inputs, the last ones.
    for (size_t slot = inputs_.size() - std::min(inputs_.size(), maxChips); slot < inputs_.size(); ++slot) {
        chips_[slot] = QRectF(width, card.top() - height, font.horizontalAdvance(inputs_[slot].name) + 18, height);
        width = chips_[slot].right();
    }
    for (QRectF& chip : chips_)
        chip.translate(card.center().x() - width / 2, 0);
}

void WireDragger::updateTarget() {
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    const Analysis& analysis = *canvas_.document().live().latestAnalysis();
    const auto chipUnderCursor = [this] {
        return std::ranges::find_if(chips_, [this](const QRectF& chip) { return chip.contains(cursor_); });
    };
    if (chipUnderCursor() == chips_.end())
        target_ = canvas_.hitAt(cursor_).item;
    chips_.clear();
    connectionError_.clear();
    isCycle_ = false;
    canvas_.update();
    const Node* node = targetNode();
    if (!node)
        return;
    const OperatorSchema* schema =
        analysis.schemas.find(opsetsAt(*graphLayout.diagram->model, graphLayout.graph()), *node);
    inputs_ = inputPortsOf(*node, schema);
    layOutChips(canvas_.camera().transform().mapRect(graphLayout.items[target_].rect));
    const auto missing =
        std::ranges::find_if(inputs_, [](const InputPort& port) { return port.isRequired && !port.isConnected; });
    const auto nearest = std::ranges::min_element(chips_, {}, [this](const QRectF& chip) {
        return chip.isEmpty() ? HUGE_VAL : std::abs(chip.center().x() - cursor_.x());
    });
    slot_ = chipUnderCursor() == chips_.end() && missing != inputs_.end() ? missing - inputs_.begin()
                                                                          : nearest - chips_.begin();

    const auto typeOf = [&](const std::string& value) { return analysis.types.typeOf(graphLayout.graph(), value); };
    isCycle_ = wouldMakeCycle(graphLayout.diagram->index, node->id, source_->value);
    if (isCycle_)
        connectionError_ =
            formatMessage(tr("That would make a cycle: '%1' depends on this node."), toSingleLine(source_->value, 60));
    else if (schema)
        connectionError_ = whyTypeMismatches(*schema, *node, slot_, typeOf(source_->value), typeOf);
}

void WireDragger::drop() {
    Document& document = canvas_.document();
    const GraphLayoutPtr graphLayout = canvas_.graphLayout();
    const Model& model = *graphLayout->diagram->model;
    const QString value = toQString(source_->value);
    const Card* card = target_ < 0 ? nullptr : graphLayout->items[target_].card;
    if ((cursor_ - pressedAt_).manhattanLength() < portReach) {
        document.selection().set({ItemRef::ofValue(ItemRef::Kind::Value, graphLayout->graph(), source_->value)});
    } else if (isCycle_) {
        emit document.warned(connectionError_);
    } else if (targetNode() && !inputs_.empty()) {
        document.apply(
            stepOn(model, card->item, pass_names::connect, {{"slot", static_cast<int>(slot_)}, {"value", value}}));
    } else if (card && card->family == Family::Output) {
        document.apply(stepIn(model, graphLayout->graph(), pass_names::connectOutput,
                              {{"output", toQString(card->item.name)}, {"value", value}}));
    } else if (!card) {
        auto* menu = new QMenu(&canvas_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Make it an output"), &document,
                        [&document, step = stepIn(model, graphLayout->graph(), pass_names::addOutput,
                                                  {{"value", value}})] { document.apply(step); });
        menu->popup(canvas_.mapToGlobal(cursor_.toPoint()));
    }
    reset();
}

void WireDragger::paint(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const QColor color = connectionError_.isEmpty() ? theme.accent : (isCycle_ ? theme.error : theme.warning);
    if (source_) {
        QPainterPath path(canvas_.camera().toView(source_->place));
        extendWire(path, chips_.empty() ? cursor_ : QPointF(chips_[slot_].center().x(), chips_[slot_].top()),
                   canvas_.graphLayout()->flow, false);
        painter.strokePath(path, QPen(color, 2));
    }
    for (const OutputPort& port : ports_) {
        painter.setPen(QPen(theme.accent, 1.6));
        painter.setBrush(&port == portUnderCursor() || (source_ && port.value == source_->value) ? theme.accent
                                                                                                 : theme.surface);
        painter.drawEllipse(canvas_.camera().toView(port.place), portRadius, portRadius);
    }
    for (size_t slot = 0; slot < chips_.size(); ++slot) {
        painter.setPen(slot == slot_ ? color : theme.wire);
        painter.setBrush(slot == slot_ ? color : theme.surface);
        painter.drawRoundedRect(chips_[slot].adjusted(1.5, 1.5, -1.5, -2.5), 5, 5);
        painter.setPen(slot == slot_ ? theme.surface : (inputs_[slot].isConnected ? theme.faintText : theme.text));
        painter.drawText(chips_[slot], Qt::AlignCenter, inputs_[slot].name);
    }
    if (connectionError_.isEmpty())
        return;
    QRectF box = painter.boundingRect(QRectF(0, 0, 300, 400), Qt::TextWordWrap, connectionError_);
    box.moveTopLeft({std::clamp(cursor_.x() + 24, 12.0, std::max(canvas_.width() - box.width() - 12, 12.0)),
                     std::min(cursor_.y() + 40, canvas_.height() - box.height() - 12)});
    painter.setPen(color);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(box.adjusted(-8, -6, 8, 6), 6, 6);
    painter.setPen(theme.text);
    painter.drawText(box, Qt::TextWordWrap, connectionError_);
}

} // namespace graft
