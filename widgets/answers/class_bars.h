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

    void setClasses(std::vector<ClassScore> classes, Look look);
    const std::vector<ClassScore>& classes() const { return classes_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 8; }
    QString nameOf(const ClassScore& score) const;

    std::vector<ClassScore> classes_;
    Look look_ = Look::Plain;
};

/// A token with its spaces and line breaks made visible.
QString visibleToken(QString token);

} // namespace graft
