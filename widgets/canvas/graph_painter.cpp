#include "widgets/canvas/graph_painter.h"

#include "model/layout/dot_export.h"
#include "widgets/canvas/card_fonts.h"
#include "widgets/canvas/geometry.h"
#include "widgets/canvas/overview_painter.h"
#include "widgets/canvas/thumbnail_painter.h"

#include <QPainter>

namespace graft {
namespace {

// Text too small to read is not drawn.

constexpr double minZoomForRows = 0.48;
constexpr double dimmedOpacity = 0.22;
constexpr double cornerRadius = 6;
/// Labels and badges reach beyond what they belong to.
constexpr double overscan = 60;

QString elided(QString text, const FontWidths& widths, double room) {
    if (widths.widthOf(text) <= room + 1)
        return text;
    while (!text.isEmpty() && widths.widthOf(text) + widths.other > room)
        text.chop(1);
    return text.isEmpty() ? text : text + u'…';
}

/// Shortens a shape's names before anything else, since its numbers say the most.
QString fittedLabel(const Type& type, const FontWidths& widths, double room) {
    QString label = wireLabel(type);
    for (qsizetype longest = 9; longest > 0 && type.hasRank() && widths.widthOf(label) > room + 1; longest -= 2) {
        Shape shape = type.dims();
        for (Dim& dim : shape) {
            if (const QString name = toQString(dim.name); name.size() > longest + 1)
                dim.name = (name.left(longest) + u'…').toStdString();
        }
        label = shapeText(shape);
    }
    return elided(label, widths, room);
}

class DetailPainter {
public:
    DetailPainter(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom)
        : painter_(painter), scene_(scene), graphLayout_(scene.graphLayout), theme_(scene.theme), fonts_(canvasFonts()),
          visible_(visible.adjusted(-overscan, -overscan, overscan, overscan)), zoom_(zoom),
          isDown_(graphLayout_.flow == Flow::Down) {}

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const GraphLayout::Frame& frame : graphLayout_.frames) {
            if (frame.rect.intersects(visible_))
                paintFrame(painter_, frame, theme_, visible_, zoom_);
        }
        std::vector<const GraphLayout::Wire*> wires;
        for (const GraphLayout::Wire& wire : graphLayout_.wires) {
            if (wire.bounds.intersects(visible_))
                wires.push_back(&wire);
        }
        std::ranges::stable_partition(wires, [this](const GraphLayout::Wire* wire) { return !isEmphasized(*wire); });
        for (const GraphLayout::Wire* wire : wires)
            paintWire(*wire);
        for (const GraphLayout::Wire* wire : wires)
            paintWireTexts(*wire);
        painter_.setOpacity(1);
        for (const GraphLayout::Frame& frame : graphLayout_.frames) {
            if (headerRect(frame).intersects(visible_))
                paintFrameTitle(frame);
        }
        for (size_t item = 0; item < graphLayout_.items.size(); ++item) {
            if (graphLayout_.items[item].rect.intersects(visible_))
                paintItem(graphLayout_.items[item], scene_.marks.of(item));
        }
        for (size_t item = 0; scene_.marks.heat.isOn() && zoom_ >= minZoomForRows && item < graphLayout_.items.size();
             ++item) {
            if (graphLayout_.items[item].rect.intersects(visible_))
                paintCaption(item);
        }
        painter_.setOpacity(1);
    }

private:
    bool isEmphasized(const GraphLayout::Wire& wire) const {
        return scene_.marks.values.contains(wire.value) || scene_.marks.of(wire.from).isSelected ||
               scene_.marks.of(wire.to).isSelected;
    }

    bool isDimmed(const GraphLayout::Wire& wire) const {
        return scene_.marks.of(wire.from).isDimmed || scene_.marks.of(wire.to).isDimmed;
    }

    void text(const QString& string, const QFont& font, const QColor& color, double left, double middle) {
        painter_.setFont(font);
        painter_.setPen(color);
        painter_.drawText(QPointF(left, middle + 0.36 * font.pixelSize()), string);
    }

    void roundedBox(const QRectF& rect, double radius, const QBrush& brush, const QPen& pen = Qt::NoPen) {
        painter_.setPen(pen);
        painter_.setBrush(brush);
        painter_.drawRoundedRect(rect, radius, radius);
    }

    void chevron(QPointF center, bool pointsDown, const QColor& color) {
        const auto at = [&](double along, double across) {
            return center + (pointsDown ? QPointF(across, along) : QPointF(along, across));
        };
        painter_.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(QPolygonF{at(-2, -3.5), at(2, 0), at(-2, 3.5)});
    }

    void paintFrameTitle(const GraphLayout::Frame& frame) {
        const Block& block = graphLayout_.diagram->blocks[frame.block];
        const QRectF header = headerRect(frame);
        const double middle = header.center().y() + 1;
        const double width = fonts_.widths.title.widthOf(block.title);
        // The title of a wide frame slides along, to stay in view.
        const double left = std::max(header.left() + metrics::frameTitleIndent,
                                     std::min(visible_.left() + overscan + 8, header.right() - width - 48));
        // Within a stack, the count would read as so many more copies.
        const bool isInStack = block.parent >= 0 && graphLayout_.diagram->blocks[block.parent].isStack;
        const QString twins = block.twins > 1 && !isInStack ? u'×' + toQString(block.twins) : QString();
        // A title that has slid along may lie on a wire.
        painter_.fillRect(QRectF(left - 2, middle - 8, width + 4, 16), frameColor(frame, theme_));
        painter_.fillRect(QRectF(header.left() + 7, middle - 8, 14, 16), frameColor(frame, theme_));
        chevron({header.left() + 14, middle}, true, theme_.faintText);
        text(block.title, fonts_.title, theme_.faintText, left, middle);
        if (!twins.isEmpty() && zoom_ >= minZoomForRows)
            text(twins, fonts_.row, theme_.faintText, left + width + 6, middle);
    }

    void paintWire(const GraphLayout::Wire& wire) {
        const auto points = graphLayout_.pointsOf(wire);
        const QPointF along = isDown_ ? QPointF(0, 1) : QPointF(1, 0);
        const bool emphasized = isEmphasized(wire);
        // Only the visible stretch: stroking costs as much outside the view as inside.
        const auto clipped = [&](QPointF point) {
            return QPointF(std::clamp(point.x(), visible_.left(), visible_.right()),
                           std::clamp(point.y(), visible_.top(), visible_.bottom()));
        };
        QPainterPath path;
        for (size_t i = 1; i < points.size(); ++i) {
            QPointF from = points[i - 1];
            QPointF to = i + 1 == points.size() ? points[i] - along * 4 : points[i];
            if (!QRectF(from, to).normalized().adjusted(-1, -1, 1, 1).intersects(visible_))
                continue;
            if (from.x() == to.x() || from.y() == to.y()) {
                from = clipped(from);
                to = clipped(to);
            } else if (wire.isOnBus) {
                (isDown_ ? from.rx() : from.ry()) = isDown_ ? clipped(from).x() : clipped(from).y();
                (isDown_ ? to.rx() : to.ry()) = isDown_ ? clipped(to).x() : clipped(to).y();
            }
            // A trunk is shared by many wires, and would grow darker with each.
            if (!drawn_.emplace(from.x(), from.y(), to.x(), to.y(), emphasized, isDimmed(wire)).second)
                continue;
            if (path.elementCount() == 0 || path.currentPosition() != from)
                path.moveTo(from);
            extendWire(path, to, graphLayout_.flow, wire.isOnBus);
        }
        const QColor& color = emphasized ? theme_.accent : theme_.wire;
        painter_.setOpacity(isDimmed(wire) ? dimmedOpacity : 1);
        if (scene_.marks.spotlightValues.contains(wire.value))
            painter_.strokePath(path, QPen(blend(theme_.canvas, theme_.spotlight, 0.5), 9, Qt::SolidLine, Qt::FlatCap));
        // A line of at most one pixel takes Qt's quick path.
        const double width = emphasized || wire.isBundle ? 2 : std::min(1.2, zoom_ < 1.6 ? 0.999 / zoom_ : 1.2);
        painter_.strokePath(path, QPen(color, width, wire.slot < 0 ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));

        const QPointF tip = points.back();
        if (!visible_.contains(tip))
            return;
        const QPointF across = along.transposed() * 3.4;
        const std::array head{tip, tip - along * 7 + across, tip - along * 7 - across};
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawConvexPolygon(head.data(), head.size());
    }

    void paintWireTexts(const GraphLayout::Wire& wire) {
        if (zoom_ < minZoomForRows)
            return;
        const auto points = graphLayout_.pointsOf(wire);
        painter_.setOpacity(scene_.marks.of(wire.from).isDimmed ? dimmedOpacity : 1);
        if (wire.isQuantized)
            paintQuantizationMark(points.back());
        if (wire.showsSlot) {
            const QPointF place = points.back() + (isDown_ ? QPointF(4.5, -6) : QPointF(-14, -6));
            text(toQString(wire.slot), fonts_.label, theme_.faintText, place.x(), place.y());
        }
        if (wire.labelWidth <= 0 || !visible_.contains(points.front()))
            return;
        if (paintPassNumbers(wire))
            return;
        const QString label = labelOf(wire);
        if (label.isEmpty())
            return;
        const double width = fonts_.labelWidths.widthOf(label);
        const QPointF center = points.front() + (isDown_ ? QPointF(0, 12.5) : QPointF(6 + width / 2, 0));
        painter_.fillRect(QRectF(center.x() - width / 2 - 1, center.y() - 6.5, width + 2, 13),
                          backgroundOf(graphLayout_.items[wire.from]));
        text(label, fonts_.label, scene_.marks.values.contains(wire.value) ? theme_.accent : theme_.faintText,
             center.x() - width / 2, center.y());
    }

    /// During backpropagation: the value on one side of the wire, and its gradient on the other.
    bool paintPassNumbers(const GraphLayout::Wire& wire) {
        const ItemRef value =
            ItemRef::ofValue(ItemRef::Kind::Value, graphLayout_.graphOf(wire), graphLayout_.valueName(wire));
        const Thumbnail* numbers = scene_.thumbnailOf && graphLayout_.showsValues ? scene_.thumbnailOf(value) : nullptr;
        if (!numbers || numbers->valueText.isEmpty())
            return false;
        const QPointF start = graphLayout_.pointsOf(wire).front();
        const QString forward = numbers->valueText + (isDown_ ? " ↓" : " →");
        const QString backward = (isDown_ ? "↑ " : "← ") + numbers->gradientText;
        const QPointF first =
            start + (isDown_ ? QPointF(-7 - fonts_.widths.title.widthOf(forward), 13) : QPointF(5, -10));
        const QPointF second = start + (isDown_ ? QPointF(7, 13) : QPointF(5, 10));
        text(forward, fonts_.title, theme_.text, first.x(), first.y());
        text(backward, fonts_.title, theme_.spotlight, second.x(), second.y());
        return true;
    }

    /// Whether the node that computes the wire's value gives another element type than its first input has.
    bool changesElementType(const GraphLayout::Wire& wire, DataType type) const {
        const int card = graphLayout_.items[wire.from].cardNumber;
        const Node* node = card < 0 ? nullptr : graphLayout_.diagram->contents[card].node;
        if (!node || node->inputs.empty() || type == DataType::Undefined)
            return false;
        const DataType before = scene_.types.typeOf(graphLayout_.graphOf(wire), node->input(0)).element;
        return before != DataType::Undefined && before != type;
    }

    QString labelOf(const GraphLayout::Wire& wire) const {
        const Type type = graphLayout_.diagram->dimensions.shortened(
            scene_.types.typeOf(graphLayout_.graphOf(wire), graphLayout_.valueName(wire)));
        const QString prefix =
            changesElementType(wire, type.element) ? toQString(typeName(type.element)) + u' ' : QString();
        const double room = wire.labelWidth - 2 - fonts_.labelWidths.widthOf(prefix);
        return (prefix + fittedLabel(type, fonts_.labelWidths, room)).trimmed();
    }

    /// Stands for a QuantizeLinear and a DequantizeLinear, just before the arrowhead.
    void paintQuantizationMark(QPointF tip) {
        const QPointF center = tip - (isDown_ ? QPointF(0, 12) : QPointF(14, 0));
        const Theme::CardColors& colors = theme_.of(Family::Quantization);
        const QString mark = QStringLiteral("Q");
        roundedBox({center - QPointF(8, 5.5), QSizeF(16, 11)}, 5.5, colors.header, QPen(colors.border, 1));
        text(mark, fonts_.label, colors.title, center.x() - fonts_.labelWidths.widthOf(mark) / 2, center.y());
    }

    QColor backgroundOf(const GraphLayout::Item& item) const {
        int depth = -1;
        for (int block = item.parent; block > 0; block = graphLayout_.diagram->frameAround(block))
            ++depth;
        return depth < 0 ? theme_.canvas : frameColor({.depth = depth}, theme_);
    }

    void paintStub(const GraphLayout::Item& item) {
        const bool isSelected = scene_.marks.selection.contains(item.card->item);
        roundedBox(item.rect, item.rect.height() / 2, theme_.surface,
                   QPen(isSelected ? theme_.accent : theme_.wire, isSelected ? 2 : 1, Qt::DotLine));
        if (zoom_ < minZoomForRows)
            return;
        const QPointF away = graphLayout_.items[item.otherEnd].rect.center() - item.rect.center();
        const QChar arrow = isDown_ ? (away.y() > 0 ? u'↓' : u'↑') : (away.x() > 0 ? u'→' : u'←');
        text(arrow + (u' ' + item.card->title), fonts_.row, theme_.accent, item.rect.left() + metrics::textPadding,
             item.rect.center().y());
    }

    void paintItem(const GraphLayout::Item& item, const Marks::ItemMarks& marks) {
        const Card& card = *item.card;
        painter_.setOpacity(marks.isDimmed ? dimmedOpacity : 1);
        if (card.kind == Card::Kind::Stub) {
            paintStub(item);
            return;
        }
        const QRectF& rect = item.rect;
        const Theme::CardColors colors = theme_.of(card.family, marks.heat);
        const bool isBlock = card.kind == Card::Kind::FoldedBlock;
        const double radius = card.kind == Card::Kind::Terminal ? 12 : cornerRadius;
        const QPen border(colors.border, std::min(1.0, zoom_ < 1.6 ? 0.999 / zoom_ : 1.0));
        if (marks.isAdded)
            roundedBox(rect.adjusted(-5, -5, 5, 5), radius + 5, blend(theme_.canvas, theme_.added, 0.55));
        if (const QColor color = colorOf(marks.change, theme_); marks.change != Marks::Change::None)
            roundedBox(rect.adjusted(-6, -6, 6, 6), radius + 6, blend(theme_.canvas, color, 0.3),
                       QPen(color, 1.5, marks.change == Marks::Change::Removed ? Qt::DashLine : Qt::SolidLine));
        if (marks.isSpotlighted)
            roundedBox(rect.adjusted(-8, -8, 8, 8), radius + 8, blend(theme_.canvas, theme_.spotlight, 0.3),
                       QPen(theme_.spotlight, 1.5));
        if (isBlock)
            roundedBox(rect.translated(3, 3), radius, theme_.surface, border);
        const bool hasPanel = item.shownValue >= 0 && scene_.thumbnailOf;
        const QRectF own = hasPanel ? rect.adjusted(0, 0, -metrics::thumbnailWidth, 0) : rect;
        roundedBox(rect, radius, colors.header);
        if (!card.rows.empty()) {
            const QRectF body = rect.adjusted(0, metrics::titleHeight, 0, 0);
            const double bodyRadius = std::min(radius, body.height() / 2);
            roundedBox(body, bodyRadius, theme_.surface);
            painter_.fillRect(body.adjusted(0, 0, 0, -bodyRadius), theme_.surface);
        }
        for (size_t row = 0; row < card.rows.size(); ++row)
            paintRow(card, card.rows[row], rowRect(own, row));
        if (hasPanel)
            paintPanel(item, radius, border);
        roundedBox(rect, radius, Qt::NoBrush, border);

        const double middle = card.rows.empty() ? rect.center().y() : rect.top() + metrics::titleHeight / 2;
        if (isBlock)
            chevron({rect.left() + 13, middle}, false, colors.title);
        text(card.title, fonts_.title, colors.title,
             isBlock ? rect.left() + 24 : own.center().x() - fonts_.widths.title.widthOf(card.title) / 2, middle);
        if (marks.change != Marks::Change::None)
            paintChangeSign(rect, marks.change);
        if (marks.isSelected)
            roundedBox(rect.adjusted(-2.5, -2.5, 2.5, 2.5), radius + 2.5, Qt::NoBrush, QPen(theme_.accent, 2.2));
        if (marks.hasError || marks.hasWarning)
            paintBadge(rect, radius, marks.hasError ? theme_.error : theme_.warning);
    }

    void paintPanel(const GraphLayout::Item& item, double radius, const QPen& border) {
        const QRectF panel = item.thumbnailRect();
        roundedBox(panel, radius, theme_.surface);
        painter_.fillRect(panel.adjusted(0, 0, -radius, 0), theme_.surface);
        painter_.setPen(border);
        painter_.drawLine(panel.topLeft(), panel.bottomLeft());
        if (const Thumbnail* thumbnail = scene_.thumbnailOf(graphLayout_.valueShownOn(item)))
            paintThumbnail(painter_, *thumbnail, panel, theme_);
    }

    /// The inferred type says more than the names that an exporter made up.
    QString outputCaption(const Card& card, const CardRow& row) const {
        const Type& inferred = scene_.types.typeOf(graphLayout_.graph(), card.item.name);
        if (!inferred.hasRank() ||
            std::ranges::none_of(graphLayout_.diagram->index.graph().findOutput(card.item.name)->type.dims(),
                                 &Dim::hasMadeUpName))
            return row.label;
        return elided(typeText(inferred), fonts_.widths.row, card.size.width() - metrics::textPadding);
    }

    void paintRow(const Card& card, const CardRow& row, const QRectF& rect) {
        if (row.item && scene_.marks.spotlight.contains(*row.item))
            roundedBox(rect.adjusted(2, 0, -2, 0), 3, blend(theme_.surface, theme_.spotlight, 0.24),
                       QPen(theme_.spotlight, 1.5));
        if (row.item && scene_.marks.selection.contains(*row.item))
            roundedBox(rect.adjusted(3, 0, -3, 0), 3, blend(theme_.surface, theme_.accent, 0.24),
                       QPen(theme_.accent, 1));
        if (zoom_ < minZoomForRows)
            return;
        const double middle = rect.center().y();
        double left = rect.left() + metrics::textPadding;
        if (row.isTrainable) {
            roundedBox({left - 1, middle - 2.5, 5, 5}, 2.5, theme_.success);
            left += metrics::markerWidth;
        }
        const QString label = card.family == Family::Output ? outputCaption(card, row) : row.label;
        if (card.kind == Card::Kind::Terminal)
            left = rect.center().x() - fonts_.widths.row.widthOf(label) / 2;
        const bool isWeight = row.item && row.item->kind == ItemRef::Kind::Initializer;
        const bool opens = row.subgraph != GraphId::None;
        text(label, fonts_.row, opens ? theme_.accent : (isWeight ? theme_.text : theme_.faintText), left, middle);
        if (!row.detail.isEmpty()) {
            text(row.detail, fonts_.row, isWeight || opens ? theme_.faintText : theme_.text,
                 rect.right() - metrics::textPadding - fonts_.widths.row.widthOf(row.detail), middle);
        }
    }

    /// An overlay's numbers, on a tag at the card's upper right corner.
    void paintCaption(size_t item) {
        const QString caption = scene_.marks.heat.captionOf(item);
        if (caption.isEmpty())
            return;
        const QRectF& card = graphLayout_.items[item].rect;
        const double width = fonts_.labelWidths.widthOf(caption) + 10;
        const QRectF tag(std::max(card.right() + 8 - width, card.center().x() + 8), card.top() - 11, width, 15);
        const bool isAlarming = scene_.marks.heat.isNotFinite(item);
        painter_.setOpacity(scene_.marks.of(item).isDimmed ? dimmedOpacity : 1);
        roundedBox(tag, 7.5, theme_.surface, QPen(isAlarming ? theme_.error : theme_.wire, 1));
        text(caption, fonts_.label, isAlarming ? theme_.error : theme_.text, tag.left() + 5, tag.center().y());
    }

    /// Color alone would not do for everyone.
    void paintChangeSign(const QRectF& rect, Marks::Change change) {
        const QString sign = QStringLiteral(" +−~").at(static_cast<int>(change));
        roundedBox({rect.left() - 11, rect.top() - 11, 16, 16}, 8, colorOf(change, theme_));
        text(sign, fonts_.title, theme_.surface, rect.left() - 3 - fonts_.widths.title.widthOf(QStringLiteral("+")) / 2,
             rect.top() - 3.5);
    }

    void paintBadge(const QRectF& rect, double radius, const QColor& color) {
        roundedBox(rect, radius, Qt::NoBrush, QPen(color, 1.8));
        roundedBox({rect.right() - 9, rect.top() - 7, 16, 16}, 8, color);
        const QString mark = QStringLiteral("!");
        text(mark, fonts_.title, theme_.surface, rect.right() - 1 - fonts_.widths.title.widthOf(mark) / 2,
             rect.top() + 1);
    }

    QPainter& painter_;
    const Scene& scene_;
    const GraphLayout& graphLayout_;
    const Theme& theme_;
    const CanvasFonts& fonts_;
    QRectF visible_;
    double zoom_;
    bool isDown_;
    std::set<std::tuple<double, double, double, double, bool, bool>> drawn_;
};

} // namespace

QColor colorOf(Marks::Change change, const Theme& theme) {
    return change == Marks::Change::Added ? theme.success
                                          : (change == Marks::Change::Removed ? theme.error : theme.warning);
}

void paintGraph(QPainter& painter, const Scene& scene, const QRectF& visible, double zoom) {
    painter.save();
    if (zoom < minZoomForCards)
        paintOverview(painter, scene, visible, zoom, Titles::Shown);
    else
        DetailPainter(painter, scene, visible, zoom).paint();
    painter.restore();
}

} // namespace graft
