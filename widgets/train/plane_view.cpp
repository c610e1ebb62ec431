#include "widgets/train/plane_view.h"

#include "model/document/playground.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace graft {

PlaneView::PlaneView() {
    setObjectName("plane");
    setAccessibleName(tr("Points and decision boundary"));
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void PlaneView::setPlayground(const Playground* playground) {
    playground_ = playground;
    update();
}

QRectF PlaneView::square() const {
    const double side = std::min(width(), height()) - 1;
    return {(width() - side) / 2, 0.5, side, side};
}

QPointF PlaneView::toView(QPointF place) const {
    return square().center() + QPointF(place.x(), -place.y()) * square().width() / (2 * planeRadius);
}

void PlaneView::paintEvent(QPaintEvent* /*event*/) {
    if (!playground_)
        return;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    painter.drawRect(square());
    painter.drawImage(square(), playground_->decision());
    painter.setBrush(Qt::NoBrush);
    for (const LabeledPoint& point : playground_->heldOut()) {
        painter.setPen(colorOfLabel(point.label));
        painter.drawEllipse(toView(point.place), 1.8, 1.8);
    }
    painter.setPen(theme.surface);
    for (const LabeledPoint& point : playground_->points()) {
        painter.setBrush(colorOfLabel(point.label));
        painter.drawEllipse(toView(point.place), 3.4, 3.4);
    }
    painter.setPen(theme.text);
    if (playground_->points().empty())
        painter.drawText(square().adjusted(12, 0, -12, 0), int{Qt::AlignCenter} | Qt::TextWordWrap,
                         tr("Click for a blue point, and right-click for an orange one."));
}

void PlaneView::mousePressEvent(QMouseEvent* event) {
    const QPointF offset = (event->position() - square().center()) * 2 * planeRadius / square().width();
    const bool isSecond = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
    if (square().contains(event->position()))
        emit clicked({{offset.x(), -offset.y()}, isSecond ? 1 : 0});
}

} // namespace graft
