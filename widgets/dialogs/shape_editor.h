#pragma once

#include "model/graph/type.h"

#include <QWidget>

class QHBoxLayout;

namespace graft {

class DimensionBox;

/// A box for each dimension, which takes a number or a name, and buttons to change the rank.
class ShapeEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShapeEditor(const Shape& shape);

    Shape shape() const;

signals:
    void changed();

private:
    void append(const Dim& dim);

    QHBoxLayout* row_;
    std::vector<DimensionBox*> boxes_;
};

} // namespace graft
