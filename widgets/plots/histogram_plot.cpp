#include "widgets/plots/histogram_plot.h"

#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace graft {

HistogramPlot::HistogramPlot(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Histogram"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    (new QVBoxLayout(this))->setContentsMargins({});
    offerAsPicture(*this);
}

void HistogramPlot::createPlot() {
    plot_ = new QCustomPlot(this);
    plot_->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(plot_);
    bars_ = new QCPBars(plot_->xAxis, plot_->yAxis);
    bars_->setPen(Qt::NoPen);

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    const auto counts = QSharedPointer<QCPAxisTickerFixed>::create();
    counts->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    counts->setTickCount(3);
    plot_->yAxis->setTicker(counts);
    plot_->xAxis->ticker()->setTickCount(4);
    plot_->xAxis->grid()->setVisible(false);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setTickLabelFont(small);
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
    }
    plot_->xAxis->setTickLength(0, 3);
    plot_->yAxis->setTickLength(0);
    plot_->axisRect()->setMinimumMargins({8, 8, 14, 8});
    applyColors();
}

void HistogramPlot::applyColors() {
    const Theme& theme = currentTheme();
    plot_->setBackground(theme.window);
    bars_->setBrush(theme.accent);
    plot_->xAxis->setBasePen(theme.wire);
    plot_->xAxis->setTickPen(theme.wire);
    plot_->yAxis->setBasePen(Qt::NoPen);
    plot_->yAxis->grid()->setPen(theme.line);
    plot_->yAxis->grid()->setZeroLinePen(Qt::NoPen);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis})
        axis->setTickLabelColor(theme.faintText);
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void HistogramPlot::setHistogram(const Histogram& histogram) {
    if (!plot_)
        createPlot();
    QVector<double> centers;
    for (size_t bin = 0; bin < histogram.counts.size(); ++bin)
        centers << histogram.low + (static_cast<double>(bin) + 0.5) * histogram.binWidth;
    bars_->setData(centers, {histogram.counts.begin(), histogram.counts.end()}, true);
    bars_->setWidth(histogram.binWidth * 0.88);
    plot_->xAxis->setRange(histogram.low, histogram.low + static_cast<double>(centers.size()) * histogram.binWidth);
    // Numbers with an exponent are too wide for more ticks.
    const double magnitude = std::max(std::abs(plot_->xAxis->range().lower), std::abs(plot_->xAxis->range().upper));
    plot_->xAxis->ticker()->setTickCount(magnitude >= 1e4 || magnitude < 1e-2 ? 2 : 4);
    plot_->yAxis->setRange(0, centers.isEmpty() ? 1 : std::ranges::max(histogram.counts) * 1.05);
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

double HistogramPlot::plottedCount() const {
    double count = 0;
    for (int i = 0; bars_ && i < bars_->dataCount(); ++i)
        count += bars_->dataMainValue(i);
    return count;
}

void HistogramPlot::changeEvent(QEvent* event) {
    if (plot_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange))
        applyColors();
    QWidget::changeEvent(event);
}

} // namespace graft
