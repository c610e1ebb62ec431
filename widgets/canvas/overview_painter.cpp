#include "widgets/canvas/overview_painter.h"

#include "widgets/canvas/card_fonts.h"

#include <QPainter>

namespace graft {
namespace {

constexpr double minZoomForWires = 0.025;
constexpr double minFramePixels = 5;

void paintWires(QPainter& painter, const Scene& scene, const QRectF& visible) {
    std::vector<QLineF> lines;
    for (const GraphLayout::Wire& wire : scene.graphLayout.wires) {
        if (!wire.bounds.intersects(visible) || scene.marks.of(wire.from).isDimmed || scene.marks.of(wire.to).isDimmed)
            continue;
        const auto points = scene.graphLayout.pointsOf(wire);
        for (size_t i = 1; i < points.size(); ++i)
            lines.emplace_back(points[i - 1], points[i]);
    }
    constexpr size_t maxSmoothLines = 6000;
    painter.setRenderHint(QPainter::Antialiasing, lines.size() <= maxSmoothLines);
    painter.setPen(QPen(blend(scene.theme.canvas, scene.theme.wire, 0.6), 0));
    painter.drawLines(lines.data(), static_cast<int>(lines.size()));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintBoxes(QPainter& painter, const Scene& scene, const QRectF& visible, const QTransform& toDevice) {
    const Theme& theme = scene.theme;
    std::vector<std::pair<QRect, QColor>> marked;
    QRect last;
    for (size_t i = 0; i < scene.graphLayout.items.size(); ++i) {
        const GraphLayout::Item& item = scene.graphLayout.items[i];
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
            painter.fillRect(box.adjusted(-2, -2, 2, 2), colorOf(marks.change, theme));
        if (marks.isAdded)
            painter.fillRect(box.adjusted(-2, -2, 2, 2), theme.added);
        const Theme::CardColors colors = theme.of(item.card->family, marks.heat);
        painter.fillRect(box, marks.isDimmed || item.card->kind == Card::Kind::Stub ? theme.line : colors.border);
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [box, color] : marked) {
        painter.setPen(QPen(color, 2));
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
    for (const GraphLayout::Frame& frame : scene.graphLayout.frames) {
        const std::vector<Block>& blocks = scene.graphLayout.diagram->blocks;
        if (frame.rect.intersects(visible))
            paintTitle(blocks[frame.block].title, frame.rect,
                       blocks[blocks[frame.block].parent].isStack && scene.graphLayout.flow == Flow::Down);
    }
    for (const GraphLayout::Item& item : scene.graphLayout.items) {
        if (item.block >= 0 && item.rect.intersects(visible))
            paintTitle(item.card->title, item.rect, true);
    }
}

} // namespace

QColor frameColor(const GraphLayout::Frame& frame, const Theme& theme) {
    return blend(theme.canvas, theme.of(Family::Block).solid,
                 (frame.depth % 2 == 0 ? 0.055 : 0.015) * (theme.isDark ? 2.2 : 1));
}

void paintFrame(QPainter& painter, const GraphLayout::Frame& frame, const Theme& theme, const QRectF& visible,
                double zoom) {
    // A frame may be a million units long; what is far outside the view is cut off.
    const double margin = 20 / zoom;
    const QRectF rect = frame.rect & visible.adjusted(-margin, -margin, margin, margin);
    const bool isSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect.adjusted(1, 1, -1, -1), frameColor(frame, theme));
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
    for (const GraphLayout::Frame& frame : scene.graphLayout.frames) {
        if (std::min(frame.rect.width(), frame.rect.height()) * zoom >= minFramePixels &&
            frame.rect.intersects(visible))
            paintFrame(painter, frame, scene.theme, visible, zoom);
    }
    if (zoom >= minZoomForWires)
        paintWires(painter, scene, visible);
    const QTransform toDevice = painter.worldTransform();
    painter.setWorldTransform({});
    paintBoxes(painter, scene, visible, toDevice);
    if (titles == Titles::Shown)
        paintTitles(painter, scene, visible, toDevice);
}

} // namespace graft
