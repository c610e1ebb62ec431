#pragma once

#include "model/inspect/tensor_view.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace graft {

/// Chooses the two axes that are shown, and a position on each of the others.
class SliceBar : public QWidget {
    Q_OBJECT

public:
    explicit SliceBar(Sizes dims);

    const Sizes& dims() const { return dims_; }
    Sizes place() const;
    TensorSlice slice() const;
    /// The positions of the first column and row.
    QPoint origin() const;

signals:
    void changed();

private:
    void onAxisChanged(QComboBox* chosen, QComboBox* other);

    Sizes dims_;
    QComboBox* rowAxis_;
    QComboBox* columnAxis_;
    std::vector<QSpinBox*> positions_;
};

} // namespace graft
