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

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, tallest_}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintInto(QPainter& painter, const QRect& target) const;

    QImage picture_;
    std::vector<Box> boxes_;
    int tallest_ = 0;
};

} // namespace graft
