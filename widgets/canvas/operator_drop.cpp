#include "widgets/canvas/operator_drop.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/ports.h"

#include <QDropEvent>
#include <QJsonDocument>
#include <QMimeData>
#include <QPainter>

namespace graft {
namespace {

constexpr const char* operatorMimeType = "application/x-onnx-graft-operator";

} // namespace

QJsonObject OperatorName::options() const {
    QJsonObject options{{"op_type", toQString(opType)}};
    if (!domain.empty())
        options["domain"] = toQString(domain);
    return options;
}

QMimeData* operatorMimeData(const OperatorName& name) {
    auto* data = new QMimeData;
    data->setData(operatorMimeType, QJsonDocument(name.options()).toJson());
    return data;
}

OperatorDrop::OperatorDrop(Canvas& canvas) : QObject(&canvas), canvas_(canvas) {
    canvas.setAcceptDrops(true);
    canvas.installEventFilter(this);
}

bool OperatorDrop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DragLeave)
        showMark({});
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    if (!drag->mimeData()->hasFormat(operatorMimeType) || !canvas_.showsCurrentModel())
        return false;
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    Target target = targetAt(drag->position());
    showMark(event->type() == QEvent::Drop ? QPointF() : target.mark);
    if (event->type() == QEvent::Drop) {
        const QJsonObject name = QJsonDocument::fromJson(drag->mimeData()->data(operatorMimeType)).object();
        for (auto option = name.begin(); option != name.end(); ++option)
            target.options[option.key()] = option.value();
        canvas_.document().apply(
            stepIn(*canvas_.document().model(), canvas_.graphLayout()->graph(), pass_names::addNode, target.options));
    }
    return true;
}

OperatorDrop::Target OperatorDrop::targetAt(QPointF inView) const {
    constexpr double reachInPixels = 16;
    const GraphLayout& graphLayout = *canvas_.graphLayout();
    const Hit hit = hitAt(graphLayout, canvas_.camera().toScene(inView), reachInPixels / canvas_.camera().zoom());
    if (const std::vector<OutputPort> ports =
            hit.item >= 0 ? outputPortsOf(graphLayout, hit.item) : std::vector<OutputPort>();
        !ports.empty())
        return {{{"after", toQString(ports.front().value)}}, canvas_.camera().toView(ports.front().place)};
    if (hit.wire < 0)
        return {};
    const GraphLayout::Wire& wire = graphLayout.wires[hit.wire];
    const GraphLayout::Item& reader = graphLayout.items[wire.to];
    if (graphLayout.graphOf(wire) != graphLayout.graph())
        return {};
    Target target{{{"after", toQString(graphLayout.valueName(wire))}}, inView};
    if (reader.card->kind == Card::Kind::Node && reader.card->item.graph == graphLayout.graph() && wire.slot >= 0) {
        target.options["before"] =
            keyOf(graphLayout.diagram->index.graph(), *graphLayout.diagram->contents[reader.cardNumber].node);
        target.options["slot"] = wire.slot;
    } else if (reader.card->family == Family::Output) {
        target.options["only_output"] = true;
    }
    return target;
}

void OperatorDrop::showMark(QPointF mark) {
    canvas_.setOverlay([mark](QPainter& painter) {
        if (mark.isNull())
            return;
        painter.setPen(QPen(currentTheme().surface, 2));
        painter.setBrush(currentTheme().accent);
        painter.drawEllipse(mark, 11, 11);
        painter.drawLine(mark - QPointF(5, 0), mark + QPointF(5, 0));
        painter.drawLine(mark - QPointF(0, 5), mark + QPointF(0, 5));
    });
}

} // namespace graft
