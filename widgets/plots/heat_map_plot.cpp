#include "widgets/plots/heat_map_plot.h"

#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace graft {

HeatMapPlot::HeatMapPlot(const QString& rowTitle, const QString& columnTitle)
    : plot_(new QCustomPlot(this)), map_(new QCPColorMap(plot_->xAxis, plot_->yAxis)),
      scale_(new QCPColorScale(plot_)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    offerAsPicture(*this);
    plot_->plotLayout()->addElement(0, 1, scale_);
    auto* margins = new QCPMarginGroup(plot_);
    plot_->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setBarWidth(12);
    map_->setColorScale(scale_);
    map_->setInterpolate(false);
    plot_->yAxis->setRangeReversed(true);
    plot_->yAxis->setLabel(rowTitle);
    plot_->xAxis->setLabel(columnTitle);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        axis->setTicker(wholeNumbers);
        axis->setNumberFormat("f");
        axis->setNumberPrecision(0);
        axis->grid()->setVisible(false);
    }
}

void HeatMapPlot::setGrid(const HeatGrid& grid, QPointF origin, bool keepsProportions) {
    const Theme& theme = currentTheme();
    plot_->setBackground(theme.surface);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis, scale_->axis()}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.faintText);
        axis->setLabelColor(theme.faintText);
    }
    QCPColorGradient colors;
    colors.setColorStops({{0, QColor(0x2166ac)}, {0.5, blend(theme.surface, theme.text, 0.08)}, {1, QColor(0xd6412b)}});
    colors.setNanHandling(QCPColorGradient::nhTransparent);
    map_->setGradient(colors);

    // QCustomPlot takes the centers of the outer cells, and cannot place a single row or column: that is doubled.
    const int columns = std::max(grid.columns, 2);
    const int rows = std::max(grid.rows, 2);
    const auto span = [](double first, double length) {
        return QCPRange(first - 0.5, first - 0.5 + std::max(length, 1.0));
    };
    const auto centers = [](QCPRange outer, int count) {
        return QCPRange(outer.lower + outer.size() / count / 2, outer.upper - outer.size() / count / 2);
    };
    plot_->xAxis->setRange(span(origin.x(), grid.width));
    plot_->yAxis->setRange(span(origin.y(), grid.height));
    map_->data()->setSize(columns, rows);
    map_->data()->setRange(centers(plot_->xAxis->range(), columns), centers(plot_->yAxis->range(), rows));
    double largest = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double cell =
                grid.cells.empty()
                    ? NAN
                    : grid.cells[std::min(row, grid.rows - 1) * grid.columns + std::min(column, grid.columns - 1)];
            map_->data()->setCell(column, row, std::isfinite(cell) ? cell : NAN);
            largest = std::max(largest, std::isfinite(cell) ? std::abs(cell) : 0);
        }
    }
    map_->setDataRange(largest > 0 ? QCPRange(-largest, largest) : QCPRange(-1, 1));
    cells_ = keepsProportions ? QSize(columns, rows) : QSize();
    fitCells();
}

void HeatMapPlot::fitCells() {
    const QSize room = size() - QSize(170, 70);
    plot_->axisRect()->setMaximumSize(cells_.isEmpty() || room.isEmpty() ? QSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX)
                                                                         : cells_.scaled(room, Qt::KeepAspectRatio));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void HeatMapPlot::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitCells();
}

double HeatMapPlot::plottedCell(int row, int column) const {
    return map_->data()->cell(column, row);
}

} // namespace graft
