#include "widgets/common/name_delegate.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QRegularExpression>

namespace graft {

QString shortenedName(const QString& text, const QFontMetrics& metrics, int width) {
    static const QRegularExpression afterSeparator("(?<=[./])");
    const auto fits = [&](const QString& candidate) { return metrics.horizontalAdvance(candidate) <= width; };
    const QString words = text.left(text.lastIndexOf(u' ') + 1);
    QString name = text.sliced(words.size());
    // JSON is told by its start.
    if (fits(text) || text.startsWith(u'{'))
        return text;
    if (name.count(u'.') + name.count(u'/') < 2)
        return words.isEmpty() && name.contains(u'_') ? metrics.elidedText(name, Qt::ElideMiddle, width) : text;
    if (name.endsWith(u"_output_0"))
        name.chop(9);
    QStringList parts = name.split(afterSeparator, Qt::SkipEmptyParts);
    QString lead = words;
    // Parts go from the left, but for numbers, until a node's own name or a weight's last two are left.
    while (parts.size() > (name.contains(u'/') ? 1 : 2) && !fits(lead + parts.join(QString()))) {
        const QString part = parts.takeFirst();
        if (part.front().isDigit())
            lead += part.chopped(1);
        if (!lead.endsWith(u'…'))
            lead += u'…';
    }
    // One whole word says more than the ends of two.
    if (parts.size() == 2 && !fits(lead + parts.join(QString())) && parts.last() != u"weight" &&
        parts.last() != u"bias" && !parts.first().front().isDigit()) {
        parts.removeFirst();
        lead += lead.endsWith(u'…') ? QString() : QString(u'…');
    }
    return lead + metrics.elidedText(parts.join(QString()), Qt::ElideMiddle,
                                     std::max(width - metrics.horizontalAdvance(lead), width / 3));
}

void NameDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem shown = option;
    initStyleOption(&shown, index);
    const QStyle* style = shown.widget->style();
    const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, shown.widget) + 2;
    shown.text =
        shortenedName(shown.text, QFontMetrics(shown.font),
                      style->subElementRect(QStyle::SE_ItemViewItemText, &shown, shown.widget).width() - 2 * margin);
    style->drawControl(QStyle::CE_ItemViewItem, &shown, painter, shown.widget);
}

void NameAndDetailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) const {
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    const QModelIndex name = index.siblingAtColumn(0);
    const QModelIndex detail = index.siblingAtColumn(1);
    QStyleOptionViewItem left = option;
    QStyleOptionViewItem right = option;
    left.rect = view->visualRect(name);
    right.rect = view->visualRect(detail);
    right.rect.setLeft(right.rect.right() - sizeHint(option, detail).width() - 4);
    // The name comes first. A detail that would have to be cut is left to the tooltip.
    const int nameWidth = std::min(sizeHint(option, name).width(), 3 * (right.rect.right() - left.rect.left()) / 4);
    const bool showsDetail = left.rect.left() + nameWidth <= right.rect.left();
    left.rect.setRight(showsDetail ? right.rect.left() - 1 : right.rect.right());
    // Each cell shows its part of the whole row.
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    NameDelegate::paint(painter, left, name);
    if (showsDetail)
        NameDelegate::paint(painter, right, detail);
    painter->restore();
}

} // namespace graft
