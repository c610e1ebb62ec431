#pragma once

#include "model/answers/planes.h"

#include <QWidget>

namespace graft {

/// All channels or heads of a value side by side, in their true proportions. A click enlarges one, and another goes
/// back.
class ChannelGrid : public QWidget {
    Q_OBJECT

public:
    ChannelGrid();

    /// `tokens` name the rows and the columns of an attention map that has as many.
    void setPlanes(PlanePictures planes, QStringList tokens);
    /// -1 while all are shown.
    int enlarged() const { return enlarged_; }
    /// Where a plane is drawn; empty if it is not.
    QRectF rectOf(int plane) const;

signals:
    void enlargedChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grid {
        int first = 0;
        int count = 0;
        int columns = 1;
        QPointF origin{};
        QSizeF tile{};
        QSizeF pitch{};
        /// The room for the tokens beside and above each tile; 0 if they are not shown.
        double tokenRoom = 0;

        QRectF rectAt(int position) const;
    };

    Grid arranged() const;
    Grid arrangedIn(int columns, double tokenRoom) const;
    QString captionOf(int plane) const;
    void paintTokens(QPainter& painter, const QRectF& tile, double room) const;
    void paintScale(QPainter& painter) const;

    PlanePictures planes_;
    QStringList tokens_;
    int enlarged_ = -1;
};

} // namespace graft
