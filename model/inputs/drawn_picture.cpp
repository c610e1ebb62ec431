#include "model/inputs/drawn_picture.h"

#include <QPainter>

namespace graft {

QImage drawnPicture() {
    QImage picture(192, 144, QImage::Format_ARGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QLinearGradient sky(0, 0, 0, 100);
    sky.setColorAt(0, 0x6fa8dc);
    sky.setColorAt(1, 0xdcecf7);
    painter.fillRect(picture.rect(), sky);
    const auto disk = [&](QRgb color, const QRect& bounds) {
        painter.setBrush(QColor(color));
        painter.drawEllipse(bounds);
    };
    disk(0xfff2a8, {140, 12, 32, 32});                  // the sun
    disk(0x5b9a4c, {-60, 98, 330, 140});                // a hill
    painter.fillRect(142, 82, 8, 32, QColor(0x4a3320)); // a tree
    disk(0x24572c, {124, 52, 44, 42});
    painter.fillRect(34, 70, 60, 46, QColor(0xf3e6cf)); // a house
    painter.fillRect(70, 88, 15, 28, QColor(0x4a3320));
    painter.fillRect(43, 82, 17, 16, QColor(0x2f4f73));
    painter.setBrush(QColor(0x8c2b20));
    painter.drawPolygon(QPolygon{{26, 70}, {64, 36}, {102, 70}});
    painter.end();
    return picture;
}

} // namespace graft
