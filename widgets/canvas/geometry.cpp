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

double distanceToWire(const GraphLayout& graphLayout, const GraphLayout::Wire& wire, QPointF point, double reach) {
    const auto points = graphLayout.pointsOf(wire);
    // Its shape's label is part of it.
    const QRectF label = graphLayout.flow == Flow::Down ? QRectF(-20, 5, 40, 15) : QRectF(6, -7, 40, 14);
    double nearest = wire.labelWidth > 0 && label.translated(points.front()).contains(point) ? reach * 0.99 : reach + 1;
    for (size_t i = 1; i < points.size(); ++i) {
        if (!QRectF(points[i - 1], points[i]).normalized().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        QPainterPath path(points[i - 1]);
        extendWire(path, points[i], graphLayout.flow, wire.isOnBus);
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

QRectF headerRect(const GraphLayout::Frame& frame) {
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

Hit hitAt(const GraphLayout& graphLayout, QPointF point, double reach) {
    Hit hit;
    for (size_t i = 0; i < graphLayout.items.size(); ++i) {
        const GraphLayout::Item& item = graphLayout.items[i];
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
    for (size_t i = 0; i < graphLayout.wires.size(); ++i) {
        if (!graphLayout.wires[i].bounds.adjusted(-20, -20, 20, 20).contains(point))
            continue;
        if (const double distance = distanceToWire(graphLayout, graphLayout.wires[i], point, reach);
            distance < nearest) {
            nearest = distance;
            hit.wire = static_cast<int>(i);
        }
    }
    for (size_t i = 0; hit.wire < 0 && i < graphLayout.frames.size(); ++i) {
        if (headerRect(graphLayout.frames[i]).contains(point))
            hit.frame = static_cast<int>(i);
    }
    return hit;
}

std::optional<ItemRef> refOf(const GraphLayout& graphLayout, const Hit& hit) {
    if (hit.row && hit.row->item)
        return hit.row->item;
    if (hit.item >= 0 && graphLayout.items[hit.item].block < 0)
        return graphLayout.items[hit.item].card->item;
    if (hit.wire >= 0)
        return ItemRef::ofValue(ItemRef::Kind::Value, graphLayout.graphOf(graphLayout.wires[hit.wire]),
                                graphLayout.valueName(graphLayout.wires[hit.wire]));
    return std::nullopt;
}

int neighborOf(const GraphLayout& graphLayout, int item, QPointF direction) {
    const QPointF here = graphLayout.items[item].rect.center();
    const double withFlow = graphLayout.flow == Flow::Down ? direction.y() : direction.x();
    int best = -1;
    double bestCost = std::numeric_limits<double>::max();
    const auto consider = [&](int candidate, double cost) {
        if (cost < bestCost) {
            bestCost = cost;
            best = candidate;
        }
    };
    if (withFlow == 0) {
        for (size_t other = 0; other < graphLayout.items.size(); ++other) {
            const QPointF offset = graphLayout.items[other].rect.center() - here;
            const double ahead = QPointF::dotProduct(offset, direction);
            if (ahead > 1 && graphLayout.items[other].card->kind != Card::Kind::Stub)
                consider(static_cast<int>(other), ahead + 4 * (offset - direction * ahead).manhattanLength());
        }
        return best;
    }
    for (const GraphLayout::Wire& wire : graphLayout.wires) {
        if ((withFlow > 0 ? wire.from : wire.to) != item)
            continue;
        const int other = withFlow > 0 ? wire.to : wire.from;
        const int target = graphLayout.items[other].otherEnd >= 0 ? graphLayout.items[other].otherEnd : other;
        consider(target, (graphLayout.items[target].rect.center() - here).manhattanLength());
    }
    return best;
}

} // namespace graft
