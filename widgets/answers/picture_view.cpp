#include "widgets/answers/picture_view.h"

#include "model/answers/colors.h"
#include "widgets/common/picture_menu.h"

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
    return picture_.size().scaled(width, tallest_, Qt::KeepAspectRatio).height();
}

void PictureView::paintInto(QPainter& painter, const QRect& target) const {
    // Few pixels stay square, and many are averaged.
    const bool shrinks = target.width() < picture_.width();
    painter.drawImage(target, shrinks ? picture_.scaled(target.size() * painter.device()->devicePixelRatio(),
                                                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                      : picture_);
    const double scale = 1.0 * target.width() / picture_.width();
    painter.setClipRect(target);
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
    if (const QSize shown = picture_.size().scaled(size(), Qt::KeepAspectRatio); !shown.isEmpty())
        paintInto(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, shown, rect()));
}

} // namespace graft
