#pragma once

#include "model/answers/answer.h"

#include <QWidget>

namespace graft {

/// A picture in its true proportions, with a detector's boxes and their names.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView(const char* objectName, const QString& title);

    /// A null picture hides it.
    void setPicture(QImage picture, std::vector<Box> boxes, int tallest);
    const QImage& picture() const { return picture_; }
    /// Outlines a part, in fractions of the picture's size. Empty for none.
    void setFrame(const QRectF& frame);
    /// A single row would be a mere line in its true proportions.
    void setStretched(bool isStretched) { isStretched_ = isStretched; }
    /// Where the picture lies in the widget.
    QRect pictureRect() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, tallest_}; }

signals:
    /// A press, or a move with the button held, in fractions of the picture's size.
    void stroked(QLineF stroke);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPointF fractionsAt(QPointF inWidget) const;
    void paintInto(QPainter& painter, const QRect& target) const;

    QImage picture_;
    std::vector<Box> boxes_;
    int tallest_ = 0;
    QRectF frame_;
    bool isStretched_ = false;
    QPointF lastPoint_;
};

} // namespace graft
