#include "widgets/answers/picture_view.h"

#include "model/answers/colors.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace graft {

PictureView::PictureView(const char* objectName, const QString& title) {
    setObjectName(objectName);
    setAccessibleName(title);
    setToolTip(title);
    offerAsPicture(*this, [this] {
        QImage whole(picture_.size(), QImage::Format_RGB32);
        QPainter painter(&whole);
        paintInto(painter, whole.rect());
        painter.end();
        return whole;
    });
}

void PictureView::setPicture(QImage picture, std::vector<Box> boxes, int tallest) {
    picture_ = std::move(picture);
    boxes_ = std::move(boxes);
    tallest_ = tallest;
    setVisible(!picture_.isNull());
    updateGeometry();
    update();
}

int PictureView::heightForWidth(int width) const {
    return isStretched_ ? tallest_ : picture_.size().scaled(width, tallest_, Qt::KeepAspectRatio).height();
}

void PictureView::setFrame(const QRectF& frame) {
    frame_ = frame;
    update();
}

QRect PictureView::pictureRect() const {
    return isStretched_ ? rect()
                        : QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                              picture_.size().scaled(size(), Qt::KeepAspectRatio), rect());
}

QPointF PictureView::fractionsAt(QPointF inWidget) const {
    const QRectF shown = pictureRect();
    return {(inWidget.x() - shown.left()) / shown.width(), (inWidget.y() - shown.top()) / shown.height()};
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    lastPoint_ = fractionsAt(event->position());
    mouseMoveEvent(event);
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = fractionsAt(event->position());
    if (event->buttons() == Qt::LeftButton && pictureRect().contains(event->position().toPoint()))
        emit stroked({lastPoint_, point});
    lastPoint_ = point;
}

void PictureView::paintInto(QPainter& painter, const QRect& target) const {
    // Few pixels stay square, and many are averaged.
    const bool shrinks = target.width() < picture_.width();
    painter.drawImage(target, shrinks ? picture_.scaled(target.size() * painter.device()->devicePixelRatio(),
                                                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                      : picture_);
    const double scale = 1.0 * target.width() / picture_.width();
    painter.setClipRect(target);
    if (!frame_.isEmpty()) {
        const QRectF frame =
            QTransform::fromScale(target.width(), target.height()).mapRect(frame_).translated(target.topLeft());
        // Two lines, so that it shows on any color.
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(lightTheme().error, 2)}) {
            painter.setPen(pen);
            painter.drawRect(frame);
        }
    }
    for (auto box = boxes_.rbegin(); box != boxes_.rend(); ++box) {
        const QRectF frame = QRectF(target.topLeft() + box->rect.topLeft() * scale, box->rect.size() * scale) & target;
        const QColor color = colorOfClass(box->score.index);
        painter.setPen(QPen(color, 2));
        painter.drawRect(frame);
        const QString name = toSingleLine(toStdString(box->score.label), 24);
        const QRectF tag(frame.topLeft(), painter.fontMetrics().size(Qt::TextSingleLine, name) + QSize(6, 0));
        painter.fillRect(tag, color);
        painter.setPen(Qt::black);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!picture_.isNull() && !pictureRect().isEmpty())
        paintInto(painter, pictureRect());
}

} // namespace graft
