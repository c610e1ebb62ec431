#pragma once

#include "model/origin/derivation.h"

#include <QWidget>

namespace graft {

/// A patch of the input times a kernel, as two grids. Their cells have numbers where those fit.
class PatchView : public QWidget {
    Q_OBJECT

public:
    PatchView();

    /// Nothing hides it.
    void setPatch(const std::optional<Derivation::Patch>& patch);

signals:
    void sourceChosen(const graft::Element& source);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// `grid` is 0 for the input, and 1 for the kernel.
    QRectF cellRect(int grid, int cell) const;

    Derivation::Patch patch_;
};

} // namespace graft
