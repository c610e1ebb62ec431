#include "widgets/canvas/minimap.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/overview_painter.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

namespace graft {
namespace {

constexpr int mapInset = 5;
constexpr int mapMargin = 10;
constexpr double mapBreadth = 96;
constexpr double minMapBreadth = 44;

} // namespace

Minimap::Minimap(Canvas& canvas) : QWidget(&canvas), canvas_(canvas) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    connect(&canvas, &Canvas::cameraMoved, this, &Minimap::updatePlacement);
    connect(&canvas, &Canvas::appearanceChanged, this, [this] {
        drawing_ = {};
        updatePlacement();
    });
}

void Minimap::setWanted(bool wanted) {
    isWanted_ = wanted;
    updatePlacement();
}

void Minimap::updatePlacement() {
    const GraphLayoutPtr& graphLayout = canvas_.graphLayout();
    const bool isUseful = isWanted_ && graphLayout && graphLayout->items.size() > 16 &&
                          !canvas_.camera().visible().contains(graphLayout->bounds);
    if (isUseful) {
        const bool tall = graphLayout->bounds.height() >= graphLayout->bounds.width();
        const QSizeF room =
            tall ? QSizeF(mapBreadth, canvas_.height() * 0.5) : QSizeF(canvas_.width() * 0.5, mapBreadth);
        const QSize size = graphLayout->bounds.size()
                               .scaled(room, Qt::KeepAspectRatio)
                               .expandedTo({minMapBreadth, minMapBreadth})
                               .toSize() +
                           QSize(2 * mapInset, 2 * mapInset);
        setGeometry(QRect(
            QPoint(canvas_.width() - size.width() - mapMargin, canvas_.height() - size.height() - mapMargin), size));
    }
    setVisible(isUseful || (isVisible() && underMouse() && QGuiApplication::mouseButtons()));
    update();
}

QTransform Minimap::toMap() const {
    const QRectF bounds = canvas_.graphLayout()->bounds;
    return {(width() - 2 * mapInset) / bounds.width(),   0,        0,
            (height() - 2 * mapInset) / bounds.height(), mapInset, mapInset};
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const QTransform transform = toMap();
    if (drawing_.size() != size() * devicePixelRatio()) {
        drawing_ = QPixmap(size() * devicePixelRatio());
        drawing_.setDevicePixelRatio(devicePixelRatio());
        drawing_.fill(theme.surface);
        QPainter painter(&drawing_);
        painter.setTransform(transform);
        const TypeTable noTypes;
        paintOverview(painter, {*canvas_.graphLayout(), noTypes, canvas_.marks(), theme}, canvas_.graphLayout()->bounds,
                      std::min(transform.m11(), transform.m22()), Titles::Hidden);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, drawing_);
    painter.setPen(theme.line);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    const QRect seen = transform.mapRect(canvas_.camera().visible())
                           .adjusted(-1, -1, 1, 1)
                           .intersected(rect().adjusted(0, 0, -1, -1))
                           .toRect();
    painter.setPen(theme.accent);
    painter.setBrush(QColor(theme.accent.red(), theme.accent.green(), theme.accent.blue(), 36));
    painter.drawRect(seen);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton))
        return;
    canvas_.moveCamera([&](Camera& camera) {
        camera.centerOn(toMap().inverted().map(event->position()));
        camera.panBy({});
    });
}

void Minimap::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        drawing_ = {};
}

} // namespace graft
