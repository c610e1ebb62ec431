#pragma once

#include "model/answers/probabilities.h"

#include <QWidget>

namespace graft {

/// A row for each class: its name on a bar as long as its probability.
class ClassBars : public QWidget {
    Q_OBJECT

public:
    /// Colored bars match the classes' colors in a picture, and tokens show their spaces.
    enum class Look { Plain, Colored, Tokens };

    ClassBars();

    /// `before` has an earlier probability for each class, or is empty.
    void setClasses(std::vector<ClassScore> classes, Look look, std::vector<double> before = {});
    const std::vector<ClassScore>& classes() const { return classes_; }

    /// Draws a frame around that class's row.
    void setExplained(std::optional<int64_t> index);
    QRectF rectOf(size_t row) const {
        return {0, 1.0 + static_cast<double>(row) * rowHeight(), static_cast<double>(width()), rowHeight() - 2.0};
    }

signals:
    /// By a click or by the arrow keys. Colored bars cannot be chosen.
    void chosen(int64_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 8; }
    QString numberOf(size_t row) const;
    QString nameOf(const ClassScore& score) const;

    std::vector<ClassScore> classes_;
    std::vector<double> before_;
    Look look_ = Look::Plain;
    std::optional<int64_t> explained_;
};

/// A token with its spaces and line breaks made visible.
QString visibleToken(QString token);

} // namespace graft
