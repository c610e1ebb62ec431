#include "widgets/canvas/overview_painter.h"

#include "widgets/canvas/card_fonts.h"

#include <QPainter>

namespace graft {
namespace {

constexpr double leastZoomForWires = 0.025;
constexpr double leastFramePixels = 5;

void paintWires(QPainter& painter, const Scene& scene, const QRectF& visible) {
    std::vector<QLineF> lines;
    for (const Picture::Wire& wire : scene.picture.wires) {
        if (!wire.bounds.intersects(visible) || scene.marks.of(wire.from).isDimmed || scene.marks.of(wire.to).isDimmed)
            continue;
        const auto points = scene.picture.pointsOf(wire);
        for (size_t i = 1; i < points.size(); ++i)
            lines.emplace_back(points[i - 1], points[i]);
    }
    constexpr size_t mostSmoothLines = 6000;
    painter.setRenderHint(QPainter::Antialiasing, lines.size() <= mostSmoothLines);
    painter.setPen(QPen(blend(scene.theme.canvas, scene.theme.wire, 0.6), 0));
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintBoxes(QPainter& painter, const Scene& scene, const QRectF& visible, const QTransform& toDevice) {
    const Theme& theme = scene.theme;
    std::vector<std::pair<QRect, QColor>> marked;
    QRect last;
    for (size_t i = 0; i < scene.picture.items.size(); ++i) {
        const Picture::Item& item = scene.picture.items[i];
        if (!item.rect.intersects(visible))
            continue;
        const QRectF exact = toDevice.mapRect(item.rect);
        const QRect box(exact.topLeft().toPoint(), exact.size().toSize().expandedTo({1, 1}));
        const Marks::ItemMarks marks = scene.marks.of(i);
        if (marks.isSelected || marks.hasError || marks.hasWarning)
            marked.emplace_back(box, marks.isSelected ? theme.accent : (marks.hasError ? theme.error : theme.warning));
        // From very far, hundreds of cards fall on one pixel.
        if (std::exchange(last, box) == box)
            continue;
        if (marks.change != Marks::Change::None)
            painter.fillRect(box.adjusted(-2, -2, 2, 2), colourOf(marks.change, theme));
        if (marks.isAdded)
            painter.fillRect(box.adjusted(-2, -2, 2, 2), theme.added);
        const Theme::CardColours colours = theme.of(item.card->family, marks.heat);
        painter.fillRect(box, marks.isDimmed || item.card->kind == Card::Kind::Stub ? theme.line : colours.border);
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [box, colour] : marked) {
        painter.setPen(QPen(colour, 2));
        painter.drawRect(box.adjusted(-2, -2, 2, 2));
    }
}

/// At a size that can be read: in each frame's corner, or beside a frame that is too narrow for it.
void paintTitles(QPainter& painter, const Scene& scene, const QRectF& visible, const QTransform& toDevice) {
    constexpr double lineHeight = 16;
    const CanvasFonts& fonts = canvasFonts();
    const QRectF view = toDevice.mapRect(visible);
    std::vector<QRectF> taken;
    const auto paintTitle = [&](const QString& title, const QRectF& area, bool mayStandBeside) {
        const QRectF box = toDevice.mapRect(area);
        const double width = fonts.widths.row.widthOf(title) + 8;
        const bool fits = width <= box.width();
        if (box.height() < lineHeight * 0.7 || (!fits && !mayStandBeside))
            return;
        const QRectF place(fits ? box.left() + 1 : box.right() + 4, box.top() + 1, width, lineHeight);
        if (!view.intersects(place) || place.right() > view.right() ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(place); }))
            return;
        taken.push_back(place);
        painter.fillRect(place, scene.theme.canvas);
        painter.drawText(QPointF(place.left() + 4, place.bottom() - 4), title);
    };
    painter.setFont(fonts.row);
    painter.setPen(scene.theme.text);
    for (const Picture::Frame& frame : scene.picture.frames) {
        const std::vector<Block>& blocks = scene.picture.diagram->blocks;
        if (frame.rect.intersects(visible))
            paintTitle(blocks[frame.block].title, frame.rect,
                       blocks[blocks[frame.block].parent].isStack && scene.picture.flow == Flow::Down);
    }
    for (const Picture::Item& item : scene.picture.items) {
        if (item.block >= 0 && item.rect.intersects(visible))
            paintTitle(item.card->title, item.rect, true);
    }
}

} // namespace

QColor frameColour(const Picture::Frame& frame, const Theme& theme) {
    return blend(theme.canvas, theme.of(Family::Block).solid,
                 (frame.depth % 2 == 0 ? 0.055 : 0.015) * (theme.isDark ? 2.2 : 1));
}

void paintFrame(QPainter& painter, const Picture::Frame& frame, const Theme& theme, const QRectF& visible,
                double zoom) {
    // A frame may be a million units long; what is far outside the view is cut off.
    const double margin = 20 / zoom;
    const QRectF rect = frame.rect & visible.adjusted(-margin, -margin, margin, margin);
    const bool isSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect.adjusted(1, 1, -1, -1), frameColour(frame, theme));
    painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    painter.setPen(QPen(blend(theme.canvas, theme.of(Family::Block).solid, theme.isDark ? 0.6 : 0.32), 0));
    painter.setBrush(Qt::NoBrush);
    if (isSmooth)
        painter.drawRoundedRect(rect, 6, 6);
    else
        painter.drawRect(rect);
}

void paintOverview(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom, Titles titles) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Picture::Frame& frame : scene.picture.frames) {
        if (std::min(frame.rect.width(), frame.rect.height()) * zoom >= leastFramePixels &&
            frame.rect.intersects(visible))
            paintFrame(painter, frame, scene.theme, visible, zoom);
    }
    if (zoom >= leastZoomForWires)
        paintWires(painter, scene, visible);
    const QTransform toDevice = painter.worldTransform();
    painter.setWorldTransform({});
    paintBoxes(painter, scene, visible, toDevice);
    if (titles == Titles::Shown)
        paintTitles(painter, scene, visible, toDevice);
}

} // namespace graft
