#include "widgets/style/name_delegate.h"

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

} // namespace graft
