#pragma once

#include "model/training/evaluation.h"

#include <QWidget>

namespace graft {

/// True classes in rows and predicted ones in columns, each cell shaded by its share of the row.
class ConfusionMatrix : public QWidget {
    Q_OBJECT

public:
    ConfusionMatrix();

    /// Null, or one without a matrix, hides it.
    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int classCount() const { return evaluation_ ? static_cast<int>(evaluation_->confusion.size()) : 0; }
    /// Of all cells, in a widget of that width.
    QRectF gridIn(int width) const;
    QString nameOf(int position) const;
    void paintNames(QPainter& painter, const QRectF& grid) const;

    std::shared_ptr<const Evaluation> evaluation_;
    /// One pixel for each cell, since there may be millions.
    QImage shares_;
};

} // namespace graft
