#include "widgets/answers/channel_grid.h"

#include "model/base/text.h"
#include "widgets/answers/class_bars.h"
#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace graft {
namespace {

constexpr double gridMargin = 8;
/// With more, the tiles need the room of their captions.
constexpr int maxCaptioned = 36;
constexpr double smallestTokenRow = 9;

} // namespace

ChannelGrid::ChannelGrid() {
    setObjectName("channelGrid");
    setAccessibleName(tr("Channels"));
    setFocusPolicy(Qt::StrongFocus);
    offerAsPicture(*this);
}

void ChannelGrid::setPlanes(PlanePictures planes, QStringList tokens) {
    planes_ = std::move(planes);
    const bool areSquareOfTokens = planes_.size == QSize(tokens.size(), tokens.size());
    tokens_ = areSquareOfTokens ? std::move(tokens) : QStringList();
    for (QString& token : tokens_)
        token = visibleToken(token.trimmed().isEmpty() ? token : token.trimmed());
    enlarged_ = -1;
    update();
}

QRectF ChannelGrid::Grid::rectAt(int position) const {
    const int row = position / columns;
    return {origin + QPointF(position % columns * pitch.width(), row * pitch.height()), tile};
}

ChannelGrid::Grid ChannelGrid::arrangedIn(int columns, double tokenRoom) const {
    Grid grid{std::max(enlarged_, 0), enlarged_ < 0 ? static_cast<int>(planes_.pictures.size()) : 1, columns};
    grid.tokenRoom = tokenRoom;
    const double gap = grid.count > maxCaptioned ? 2 : gridMargin;
    const QSizeF extra(tokenRoom + gap, tokenRoom + gap + (grid.count > maxCaptioned ? 0 : fontMetrics().height()));
    const int rows = (grid.count + columns - 1) / columns;
    const QRectF room =
        QRectF(rect()).adjusted(gridMargin, gridMargin, -gridMargin, -gridMargin - fontMetrics().height());
    const QSizeF cell = (QSizeF(room.width() / columns, room.height() / rows) - extra).expandedTo({1, 1});
    grid.tile = QSizeF(planes_.size).scaled(cell, Qt::KeepAspectRatio).expandedTo(QSizeF(12, 12).boundedTo(cell));
    grid.pitch = grid.tile + extra;
    grid.origin = room.center() - QPointF(columns * grid.pitch.width(), rows * grid.pitch.height()) / 2 +
                  QPointF(tokenRoom, tokenRoom);
    return grid;
}

ChannelGrid::Grid ChannelGrid::arranged() const {
    const auto largest = [this](double tokenRoom) {
        Grid best = arrangedIn(1, tokenRoom);
        for (int columns = 2; columns <= best.count; ++columns) {
            const Grid grid = arrangedIn(columns, tokenRoom);
            if (grid.tile.width() * grid.tile.height() > best.tile.width() * best.tile.height())
                best = grid;
        }
        return best;
    };
    const Grid labeled = largest(fontMetrics().averageCharWidth() * (enlarged_ < 0 ? 6.0 : 11.0));
    const bool hasRoom =
        !tokens_.isEmpty() && (enlarged_ >= 0 || labeled.tile.height() >= smallestTokenRow * tokens_.size());
    return hasRoom ? labeled : largest(0);
}

QRectF ChannelGrid::rectOf(int plane) const {
    const Grid grid = planes_.pictures.empty() ? Grid() : arranged();
    return plane < grid.first || plane >= grid.first + grid.count ? QRectF() : grid.rectAt(plane - grid.first);
}

QString ChannelGrid::captionOf(int plane) const {
    return formatMessage(planes_.isAttention ? tr("Head %1") : tr("Channel %1"), plane);
}

void ChannelGrid::paintTokens(QPainter& painter, const QRectF& tile, double room) const {
    const double step = tile.height() / tokens_.size();
    const int stride = qCeil(smallestTokenRow / step);
    QFont small = font();
    small.setPixelSize(std::min(qRound(step * stride), QFontInfo(font()).pixelSize()));
    painter.save();
    painter.setFont(small);
    painter.setPen(currentTheme().text);
    for (const bool isAbove : {false, true}) {
        painter.resetTransform();
        painter.translate(tile.topLeft());
        painter.rotate(isAbove ? -90 : 0);
        for (int i = 0; i < tokens_.size(); i += stride)
            painter.drawText(QRectF(isAbove ? 3 : -room, i * step, room - 3, step),
                             Qt::TextDontClip | Qt::AlignVCenter | (isAbove ? Qt::AlignLeft : Qt::AlignRight),
                             painter.fontMetrics().elidedText(tokens_[i], Qt::ElideRight, qRound(room) - 3));
    }
    painter.restore();
}

void ChannelGrid::paintScale(QPainter& painter) const {
    constexpr int barLength = 140;
    const ColorScale& scale = planes_.scale;
    QRect row(qRound(gridMargin), height() - fontMetrics().height() - 4, width() - qRound(2 * gridMargin),
              fontMetrics().height());
    const QString low = QString::number(scale.low(), 'g', 3) + u' ';
    painter.drawText(row, Qt::AlignLeft, low);
    row.setLeft(row.left() + fontMetrics().horizontalAdvance(low));
    for (int x = 0; x < barLength; ++x)
        painter.fillRect(row.left() + x, row.top() + 3, 1, row.height() - 6,
                         QColor(scale.colorOf(std::lerp(scale.low(), scale.high(), x / (barLength - 1.0)))));
    painter.drawText(row.adjusted(barLength, 0, 0, 0), Qt::AlignLeft, u' ' + QString::number(scale.high(), 'g', 3));
    QString hint = enlarged_ < 0 ? tr("Click one to enlarge it.") : tr("Click to see all.");
    if (std::ssize(planes_.pictures) < planes_.count)
        hint.prepend(formatMessage(tr("The first %1 of %2."), planes_.pictures.size(), planes_.count) + u' ');
    if (planes_.isAttention)
        hint.prepend(tr("Each row attends to the columns.") + u' ');
    painter.drawText(row, Qt::AlignRight, planes_.count > 1 ? hint : QString());
}

void ChannelGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().surface);
    if (planes_.pictures.empty())
        return;
    const Grid grid = arranged();
    painter.setPen(currentTheme().faintText);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, grid.tile.width() < planes_.pictures.front().width());
    for (int position = 0; position < grid.count; ++position) {
        const QRectF tile = grid.rectAt(position);
        painter.drawImage(tile, planes_.pictures[grid.first + position]);
        if (grid.count <= maxCaptioned && planes_.count > 1)
            painter.drawText(QRectF(tile.bottomLeft(), QSizeF(tile.width(), fontMetrics().height())),
                             Qt::AlignHCenter | Qt::TextDontClip,
                             tile.width() < fontMetrics().horizontalAdvance(captionOf(99))
                                 ? toQString(grid.first + position)
                                 : captionOf(grid.first + position));
        if (grid.tokenRoom > 0)
            paintTokens(painter, tile, grid.tokenRoom);
    }
    paintScale(painter);
}

void ChannelGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || planes_.pictures.empty())
        return;
    const Grid grid = arranged();
    int clicked = -1;
    for (int position = 0; enlarged_ < 0 && position < grid.count; ++position)
        clicked = grid.rectAt(position).contains(event->position()) ? position : clicked;
    enlarged_ = clicked;
    update();
    emit enlargedChanged();
}

void ChannelGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(event);
        return;
    }
    enlarged_ = std::clamp(enlarged_ + (event->key() == Qt::Key_Right ? 1 : -1), -1,
                           static_cast<int>(planes_.pictures.size()) - 1);
    update();
    emit enlargedChanged();
}

} // namespace graft
