#include "widgets/answers/attribution_view.h"

#include "widgets/answers/class_bars.h"
#include "widgets/common/labels.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace graft {
namespace {

QString wordOf(const ExplanationLook::Part& token) {
    return visibleToken(token.name.trimmed().isEmpty() ? token.name : token.name.trimmed());
}

QString amountText(double amount) {
    return (amount > 0 ? "+" : "") + QString::number(amount, 'g', 3).replace(u'-', u'−');
}

} // namespace

AttributionView::AttributionView() {
    setObjectName("attribution");
    setAccessibleName(tr("Explanation"));
    offerAsPicture(*this);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void AttributionView::setParts(std::vector<ExplanationLook::Part> parts, bool isText) {
    constexpr size_t maxBars = 12;
    parts_ = std::move(parts);
    isText_ = isText;
    parts_.resize(isText ? parts_.size() : std::min(parts_.size(), maxBars));
    largest_ = 0;
    QStringList lines;
    for (const ExplanationLook::Part& part : parts_) {
        largest_ = std::max(largest_, std::abs(part.amount));
        lines << formatMessage("%1: %2", wordOf(part), amountText(part.amount));
    }
    setAccessibleDescription(lines.join(u'\n'));
    setVisible(!parts_.empty());
    updateGeometry();
    update();
}

std::vector<QRectF> AttributionView::rectsFor(int width) const {
    constexpr double padding = 4;
    const double height = fontMetrics().height() + 2 * padding;
    std::vector<QRectF> rects;
    QPointF corner;
    for (const ExplanationLook::Part& part : parts_) {
        const double length =
            isText_ ? std::min<double>(fontMetrics().horizontalAdvance(wordOf(part)) + padding, width) : width;
        // The pieces of one word stay together.
        corner.rx() += corner.x() > 0 && part.name.startsWith(u' ') ? padding : 0;
        if (corner.x() + length > width)
            corner = {0, corner.y() + height};
        rects.emplace_back(corner, QSizeF(length, height - 3));
        corner.rx() += length;
    }
    return rects;
}

int AttributionView::heightForWidth(int width) const {
    return parts_.empty() ? 0 : qCeil(rectsFor(width).back().bottom());
}

QColor AttributionView::colorOf(double amount, double strength) const {
    return blend(currentTheme().surface, amount < 0 ? QColor(40, 130, 255) : QColor(255, 80, 30),
                 std::isfinite(strength) ? 0.62 * strength : 0);
}

void AttributionView::paintBar(QPainter& painter, const ExplanationLook::Part& part, const QRectF& row) const {
    const double share = largest_ > 0 && std::isfinite(part.amount) ? std::abs(part.amount) / largest_ : 0;
    painter.setBrush(currentTheme().surface);
    painter.drawRoundedRect(row, 4, 4);
    painter.setBrush(colorOf(part.amount, 0.7));
    painter.drawRoundedRect(QRectF(row.topLeft(), QSizeF(row.width() * share, row.height())), 4, 4);
    painter.setPen(currentTheme().text);
    const QString number = amountText(part.amount);
    const QRectF inside = row.adjusted(8, 0, -6, 0);
    const int room = qFloor(inside.width()) - fontMetrics().horizontalAdvance(number) - 8;
    painter.drawText(inside, Qt::AlignVCenter,
                     fontMetrics().elidedText(toSingleLine(toStdString(part.name)), Qt::ElideRight, room));
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, number);
}

void AttributionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRectF> rects = rectsFor(width());
    for (size_t i = 0; i < parts_.size(); ++i) {
        painter.setPen(Qt::NoPen);
        if (!isText_) {
            paintBar(painter, parts_[i], rects[i]);
            continue;
        }
        painter.setBrush(colorOf(parts_[i].amount, std::abs(parts_[i].amount) / largest_));
        painter.drawRoundedRect(rects[i], 3, 3);
        painter.setPen(currentTheme().text);
        painter.drawText(rects[i], Qt::AlignCenter, wordOf(parts_[i]));
    }
}

bool AttributionView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const std::vector<QRectF> rects = rectsFor(width());
    const auto under = std::ranges::find_if(rects, [&](const QRectF& rect) { return rect.contains(help.pos()); });
    QToolTip::showText(
        help.globalPos(),
        under == rects.end() ? QString() : plainToolTip(amountText(parts_[under - rects.begin()].amount)), this);
    return true;
}

} // namespace graft
