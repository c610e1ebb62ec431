#include "widgets/canvas/geometry.h"

#include <QLineF>

#include <algorithm>

namespace graft {
namespace {

double distanceToSegment(QPointF point, QPointF a, QPointF b) {
    const QPointF along = b - a;
    const double lengthSquared = QPointF::dotProduct(along, along);
    const double share =
        lengthSquared == 0 ? 0 : std::clamp(QPointF::dotProduct(point - a, along) / lengthSquared, 0.0, 1.0);
    return QLineF(point, a + along * share).length();
}

double distanceToWire(const Picture& picture, const Picture::Wire& wire, QPointF point, double reach) {
    const auto points = picture.pointsOf(wire);
    // Its shape's label is part of it.
    const QRectF label = picture.flow == Flow::Down ? QRectF(-20, 5, 40, 15) : QRectF(6, -7, 40, 14);
    double nearest = wire.labelWidth > 0 && label.translated(points.front()).contains(point) ? reach * 0.99 : reach + 1;
    for (size_t i = 1; i < points.size(); ++i) {
        if (!QRectF(points[i - 1], points[i]).normalized().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        QPainterPath path(points[i - 1]);
        extendWire(path, points[i], picture.flow, wire.isOnBus);
        for (const QPolygonF& line : path.toSubpathPolygons()) {
            for (qsizetype j = 1; j < line.size(); ++j)
                nearest = std::min(nearest, distanceToSegment(point, line[j - 1], line[j]));
        }
    }
    return nearest;
}

} // namespace

QRectF rowRect(const QRectF& card, size_t row) {
    using namespace metrics;
    return {card.left(), card.top() + titleHeight + rowsPadding + static_cast<double>(row) * rowHeight, card.width(),
            rowHeight};
}

QRectF headerRect(const Picture::Frame& frame) {
    return {frame.rect.topLeft(), QSizeF(frame.rect.width(), metrics::frameHeader)};
}

void extendWire(QPainterPath& path, QPointF to, Flow flow, bool isOnBus) {
    const QPointF from = path.currentPosition();
    if (from.x() == to.x() || from.y() == to.y()) {
        path.lineTo(to);
        return;
    }
    const QPointF along = flow == Flow::Down ? QPointF(0, to.y() - from.y()) : QPointF(to.x() - from.x(), 0);
    const QPointF across = to - from - along;
    if (!isOnBus || across.manhattanLength() <= along.manhattanLength()) {
        path.cubicTo(from + along * 0.7, to - along * 0.7, to);
        return;
    }
    const QPointF corner = across * (along.manhattanLength() / across.manhattanLength() / 2);
    path.quadTo(from + along / 2, from + along / 2 + corner);
    path.lineTo(to - along / 2 - corner);
    path.quadTo(to - along / 2, to);
}

Hit hitAt(const Picture& picture, QPointF point, double reach) {
    Hit hit;
    for (size_t i = 0; i < picture.items.size(); ++i) {
        const Picture::Item& item = picture.items[i];
        if (!item.rect.contains(point))
            continue;
        hit.item = static_cast<int>(i);
        for (size_t row = 0; row < item.card->rows.size(); ++row) {
            if (rowRect(item.rect, row).contains(point))
                hit.row = &item.card->rows[row];
        }
        return hit;
    }
    double nearest = reach;
    for (size_t i = 0; i < picture.wires.size(); ++i) {
        if (!picture.wires[i].bounds.adjusted(-20, -20, 20, 20).contains(point))
            continue;
        if (const double distance = distanceToWire(picture, picture.wires[i], point, reach); distance < nearest) {
            nearest = distance;
            hit.wire = static_cast<int>(i);
        }
    }
    for (size_t i = 0; hit.wire < 0 && i < picture.frames.size(); ++i) {
        if (headerRect(picture.frames[i]).contains(point))
            hit.frame = static_cast<int>(i);
    }
    return hit;
}

std::optional<ItemRef> refOf(const Picture& picture, const Hit& hit) {
    if (hit.row && hit.row->item)
        return hit.row->item;
    if (hit.item >= 0 && picture.items[hit.item].block < 0)
        return picture.items[hit.item].card->item;
    if (hit.wire >= 0)
        return ItemRef::ofValue(ItemRef::Kind::Value, picture.graph(), picture.valueName(picture.wires[hit.wire]));
    return std::nullopt;
}

int neighbourOf(const Picture& picture, int item, QPointF direction) {
    const QPointF here = picture.items[item].rect.center();
    const double withFlow = picture.flow == Flow::Down ? direction.y() : direction.x();
    int best = -1;
    double bestCost = std::numeric_limits<double>::max();
    const auto consider = [&](int candidate, double cost) {
        if (cost < bestCost) {
            bestCost = cost;
            best = candidate;
        }
    };
    if (withFlow == 0) {
        for (size_t other = 0; other < picture.items.size(); ++other) {
            const QPointF offset = picture.items[other].rect.center() - here;
            const double ahead = QPointF::dotProduct(offset, direction);
            if (ahead > 1 && picture.items[other].card->kind != Card::Kind::Stub)
                consider(static_cast<int>(other), ahead + 4 * (offset - direction * ahead).manhattanLength());
        }
        return best;
    }
    for (const Picture::Wire& wire : picture.wires) {
        if ((withFlow > 0 ? wire.from : wire.to) != item)
            continue;
        const int other = withFlow > 0 ? wire.to : wire.from;
        const int target = picture.items[other].otherEnd >= 0 ? picture.items[other].otherEnd : other;
        consider(target, (picture.items[target].rect.center() - here).manhattanLength());
    }
    return best;
}

} // namespace graft
