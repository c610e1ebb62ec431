#include "widgets/answers/class_bars.h"

#include "model/answers/colors.h"
#include "model/base/text.h"
#include "widgets/common/labels.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace graft {
namespace {

/// Near 0 and 100, more digits tell "sure" from "very sure".
QString probabilityText(double probability) {
    const double percent = 100 * probability;
    return formatMessage(Tr::tr("%1 %"), QString::number(percent, 'f', percent > 99.9 || percent < 0.1 ? 2 : 1));
}

} // namespace

QString visibleToken(QString token) {
    return toSingleLine(toStdString(token.replace(u' ', u'␣').replace(u'\n', u'↵').replace(u'\t', u'→')), 40);
}

ClassBars::ClassBars() {
    setObjectName("classBars");
    setAccessibleName(Tr::tr("Classes"));
    offerAsPicture(*this);
}

QString ClassBars::nameOf(const ClassScore& score) const {
    return look_ == Look::Tokens ? visibleToken(score.label) : toSingleLine(toStdString(score.label));
}

QString ClassBars::numberOf(size_t row) const {
    const QString now = probabilityText(classes_[row].probability);
    return before_.empty() ? now : probabilityText(before_[row]) + " → " + now;
}

void ClassBars::setClasses(std::vector<ClassScore> classes, Look look, std::vector<double> before) {
    before_ = std::move(before);
    classes_ = std::move(classes);
    look_ = look;
    QStringList lines;
    for (const ClassScore& score : classes_)
        lines << formatMessage("%1: %2", nameOf(score), numberOf(lines.size()));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    setCursor(look == Look::Colored ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setFocusPolicy(look == Look::Colored ? Qt::NoFocus : Qt::StrongFocus);
    setFixedHeight(rowHeight() * static_cast<int>(classes_.size()));
    setVisible(!classes_.empty());
    update();
}

void ClassBars::setExplained(std::optional<int64_t> index) {
    explained_ = index;
    update();
}

void ClassBars::mousePressEvent(QMouseEvent* event) {
    const auto row = static_cast<size_t>(std::max(event->position().y(), 0.0) / rowHeight());
    if (event->button() == Qt::LeftButton && look_ != Look::Colored && row < classes_.size())
        emit chosen(classes_[row].index);
}

void ClassBars::keyPressEvent(QKeyEvent* event) {
    if (classes_.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto current = std::ranges::find(classes_, explained_.value_or(-1), &ClassScore::index);
    const ptrdiff_t row =
        current == classes_.end() ? 0 : current - classes_.begin() + (event->key() == Qt::Key_Down ? 1 : -1);
    emit chosen(classes_[std::clamp<ptrdiff_t>(row, 0, std::ssize(classes_) - 1)].index);
}

void ClassBars::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(0, 1, width(), rowHeight() - 2);
    for (const ClassScore& score : classes_) {
        const QColor color = look_ == Look::Colored ? colorOfClass(score.index) : theme.accent;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(row, 4, 4);
        painter.setBrush(blend(theme.surface, color, 0.36));
        const double share = score.probability > 0 ? std::min(score.probability, 1.0) : 0;
        painter.drawRoundedRect(
            QRectF(row.topLeft(),
                   QSizeF(std::max(row.width() * share, look_ == Look::Colored ? 5.0 : 0.0), row.height())),
            4, 4);

        if (score.index == explained_) {
            painter.setPen(QPen(theme.accent, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(row.adjusted(1, 0, -1, 0), 4, 4);
        }
        painter.setFont(&score == &classes_.front() ? boldFont() : font());
        painter.setPen(theme.text);
        const QString number = numberOf(&score - classes_.data());
        const QRectF inside = row.adjusted(8, 0, -6, 0);
        const int room = static_cast<int>(inside.width()) - painter.fontMetrics().horizontalAdvance(number) - 8;
        painter.drawText(inside, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(nameOf(score), Qt::ElideRight, room));
        painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, number);
        row.translate(0, rowHeight());
    }
}

} // namespace graft
