#pragma once

#include "model/inspect/tensor_view.h"

#include <QWidget>

class QCPColorMap;
class QCPColorScale;
class QCustomPlot;

namespace graft {

/// Numbers as colors: blue below zero, red above.
class HeatMapPlot : public QWidget {
    Q_OBJECT

public:
    HeatMapPlot(const QString& rowTitle, const QString& columnTitle);

    /// `origin` is the position of the first column and row. Cells are square if `keepsProportions`.
    void setGrid(const HeatGrid& grid, QPointF origin, bool keepsProportions);
    double plottedCell(int row, int column) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    QCustomPlot* plot_;
    QCPColorMap* map_;
    QCPColorScale* scale_;
    /// Empty unless cells are to be square.
    QSize cells_;
};

} // namespace graft
