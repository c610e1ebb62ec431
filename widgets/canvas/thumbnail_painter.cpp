#include "widgets/canvas/thumbnail_painter.h"

#include "widgets/canvas/card_fonts.h"

#include <QPainter>

namespace graft {
namespace {

/// As many as fit side by side in their true proportions, unless that would make them a mere line.
void paintPictures(QPainter& painter, const Thumbnail& thumbnail, const QRectF& room) {
    const std::vector<QImage>& pictures = thumbnail.pictures;
    constexpr double gap = 2;
    constexpr double thinnest = 18;
    QSizeF tile =
        QSizeF(pictures.front().size()).scaled(room.size(), Qt::KeepAspectRatio).expandedTo({thinnest, thinnest});
    const auto fitting = [](double length, double side) {
        return std::max(static_cast<int>((length + gap) / (side + gap)), 1);
    };
    const int count = static_cast<int>(pictures.size());
    while (thumbnail.showsAll && fitting(room.width(), tile.width()) * fitting(room.height(), tile.height()) < count)
        tile *= 0.96;
    int columns = std::min(fitting(room.width(), tile.width()), count);
    const int rows = thumbnail.showsAll ? (count + columns - 1) / columns
                                        : std::min(fitting(room.height(), tile.height()), count / columns);
    if (thumbnail.showsAll)
        columns = (count + rows - 1) / rows;
    const QPointF corner =
        room.center() - QPointF(columns * (tile.width() + gap) - gap, rows * (tile.height() + gap) - gap) / 2;
    for (int i = 0; i < std::min(rows * columns, count); ++i) {
        const int row = i / columns;
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              thumbnail.showsAll || pictures[i].width() > tile.width());
        painter.drawImage(
            QRectF(corner + QPointF(i % columns * (tile.width() + gap), row * (tile.height() + gap)), tile),
            pictures[i]);
    }
}

void paintBars(QPainter& painter, const std::vector<float>& bars, const QRectF& room, const Theme& theme) {
    const auto [lowest, highest] = std::ranges::minmax(bars);
    const double top = std::max(highest, 0.0F);
    const double unit = room.height() / std::max(top - std::min(lowest, 0.0F), 1.0);
    const double width = room.width() / static_cast<double>(bars.size());
    double left = room.left();
    for (const float bar : bars) {
        painter.fillRect(QRectF(left, room.top() + top * unit, width * 0.85, -bar * unit).normalized(), theme.accent);
        left += width;
    }
}

} // namespace

void paintThumbnail(QPainter& painter, const Thumbnail& thumbnail, const QRectF& panel, const Theme& theme) {
    const QRectF room = panel.adjusted(4, 4, -4, -4);
    if (!thumbnail.pictures.empty())
        paintPictures(painter, thumbnail, room);
    if (!thumbnail.bars.empty())
        paintBars(painter, thumbnail.bars, room, theme);
    const QFontMetricsF metrics(canvasFonts().row);
    QStringList lines;
    for (const QString& line : thumbnail.lines)
        lines << metrics.elidedText(line, Qt::ElideRight, room.width() - 4);
    painter.setFont(canvasFonts().row);
    painter.setPen(theme.text);
    painter.drawText(room.adjusted(4, -4, 0, 4), Qt::AlignVCenter, lines.join(u'\n'));
}

} // namespace graft
