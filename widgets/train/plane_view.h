#pragma once

#include "model/playground/point_sets.h"

#include <QWidget>

namespace graft {

class Playground;

/// The playground's points over the network's decision. Held-out points are hollow.
class PlaneView : public QWidget {
    Q_OBJECT

public:
    PlaneView();

    /// Null for none.
    void setPlayground(const Playground* playground);
    QPointF toView(QPointF place) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return std::min(width, tallest()); }
    QSize sizeHint() const override { return {tallest(), tallest()}; }

signals:
    /// The left button gives the first label. The right one, or Shift, gives the second.
    void clicked(const graft::LabeledPoint& point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int tallest() const { return 15 * fontMetrics().height(); }
    QRectF square() const;

    const Playground* playground_ = nullptr;
};

} // namespace graft
