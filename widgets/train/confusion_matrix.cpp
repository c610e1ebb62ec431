#include "widgets/train/confusion_matrix.h"

#include "widgets/common/labels.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace graft {
namespace {

constexpr int maxNamedClasses = 20;
constexpr double largestCell = 48;

} // namespace

ConfusionMatrix::ConfusionMatrix() {
    setObjectName("confusionMatrix");
    setAccessibleName(tr("Confusion matrix"));
    offerAsPicture(*this);
}

void ConfusionMatrix::setEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    evaluation_ = std::move(evaluation);
    shares_ = QImage(classCount(), classCount(), QImage::Format_ARGB32);
    for (int row = 0; row < classCount(); ++row) {
        const Sizes& counts = evaluation_->confusion[row];
        const auto all = static_cast<double>(std::max<int64_t>(std::reduce(counts.begin(), counts.end()), 1));
        for (int column = 0; column < classCount(); ++column) {
            const QRgb color = row == column ? qRgb(47, 125, 225) : qRgb(225, 80, 60);
            // The root lets a few mistakes show.
            const int opacity = qRound(170 * std::sqrt(static_cast<double>(counts[column]) / all));
            shares_.setPixel(column, row, (color & RGB_MASK) | qRgba(0, 0, 0, opacity));
        }
    }
    setVisible(classCount() > 0);
    updateGeometry();
    update();
}

QString ConfusionMatrix::nameOf(int position) const {
    return toSingleLine(toStdString(evaluation_->classes.at(position).section(u',', 0, 0)), 40);
}

QRectF ConfusionMatrix::gridIn(int width) const {
    int names = 0;
    for (int i = 0; classCount() <= maxNamedClasses && i < classCount(); ++i)
        names = std::max(names, fontMetrics().horizontalAdvance(nameOf(i)) * 7 / 8 + 6);
    names = std::min(names, width / 4);
    const double side = std::min<double>(width - names, largestCell * classCount());
    return {QPointF(names, names), QSizeF(side, side)};
}

int ConfusionMatrix::heightForWidth(int width) const {
    return qCeil(gridIn(width).bottom());
}

bool ConfusionMatrix::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || classCount() == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QRectF grid = gridIn(width());
    const QPointF cell = (help->pos() - grid.topLeft()) * classCount() / grid.width();
    const int row = std::clamp(qFloor(cell.y()), 0, classCount() - 1);
    const int column = std::clamp(qFloor(cell.x()), 0, classCount() - 1);
    QToolTip::showText(help->globalPos(),
                       plainToolTip(formatMessage(tr("%1 taken for %2: %3"), nameOf(row), nameOf(column),
                                                  evaluation_->confusion[row][column])),
                       this);
    return true;
}

void ConfusionMatrix::paintNames(QPainter& painter, const QRectF& grid) const {
    const double cell = grid.width() / classCount();
    const double room = grid.left() - 4;
    for (int i = 0; i < classCount(); ++i) {
        const QString name = painter.fontMetrics().elidedText(nameOf(i), Qt::ElideRight, qRound(room));
        painter.drawText(QRectF(0, grid.top() + i * cell, room, cell), Qt::AlignRight | Qt::AlignVCenter, name);
        painter.save();
        painter.translate(grid.left() + i * cell, room);
        painter.rotate(-90);
        painter.drawText(QRectF(0, 0, room, cell), Qt::AlignVCenter, name);
        painter.restore();
    }
}

void ConfusionMatrix::paintEvent(QPaintEvent* /*event*/) {
    if (classCount() == 0)
        return;
    QPainter painter(this);
    const QRectF grid = gridIn(width());
    painter.fillRect(grid, currentTheme().surface);
    painter.drawImage(grid, shares_);
    if (classCount() > maxNamedClasses)
        return;
    const double cell = grid.width() / classCount();
    QFont small = font();
    small.setPixelSize(std::clamp(qRound(cell / 2), 8, QFontInfo(font()).pixelSize() * 7 / 8));
    painter.setFont(small);
    painter.setPen(currentTheme().text);
    paintNames(painter, grid);
    for (int row = 0; row < classCount(); ++row) {
        for (int column = 0; column < classCount(); ++column) {
            const int64_t count = evaluation_->confusion[row][column];
            if (count > 0 && painter.fontMetrics().horizontalAdvance(toQString(count)) <= cell + 1)
                painter.drawText(QRectF(grid.topLeft() + QPointF(column, row) * cell, QSizeF(cell, cell)),
                                 Qt::AlignCenter, toQString(count));
        }
    }
}

} // namespace graft
