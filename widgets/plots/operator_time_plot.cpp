#include "widgets/plots/operator_time_plot.h"

#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

#include <QBoxLayout>

namespace graft {

OperatorTimePlot::OperatorTimePlot() {
    setObjectName("operatorTimes");
    setAccessibleName(tr("Time by operator"));
    (new QVBoxLayout(this))->setContentsMargins({});
    offerAsPicture(*this);
    hide();
}

void OperatorTimePlot::setTimes(const std::vector<Profile::OperatorTime>& times) {
    setVisible(!times.empty());
    labels_.clear();
    if (times.empty())
        return;
    if (!plot_) {
        plot_ = new QCustomPlot(this);
        plot_->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(plot_);
        bars_ = new QCPBars(plot_->yAxis, plot_->xAxis);
        bars_->setPen(Qt::NoPen);
        bars_->setWidth(0.7);
        plot_->yAxis->setRangeReversed(true);
        plot_->yAxis->grid()->setVisible(false);
        plot_->xAxis->ticker()->setTickCount(3);
        plot_->xAxis->setLabel(tr("Milliseconds, by operator"));
        plot_->axisRect()->setMinimumMargins({8, 2, 18, 4});
    }
    constexpr size_t maxBars = 7;
    QVector<double> positions;
    QVector<double> lengths;
    for (size_t i = 0; i < times.size(); ++i) {
        if (i < maxBars) {
            positions << static_cast<double>(i);
            lengths << 0;
            labels_ << (i + 1 == maxBars && times.size() > maxBars ? tr("all others")
                                                                   : toSingleLine(times[i].opType, 20));
        }
        lengths.last() += times[i].milliseconds;
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTicks(positions, labels_);
    plot_->yAxis->setTicker(ticker);
    bars_->setData(positions, lengths, true);
    plot_->yAxis->setRange(-0.6, static_cast<double>(positions.size()) - 0.4);
    plot_->xAxis->setRange(0, std::max(std::ranges::max(lengths) * 1.05, 1e-3));
    setFixedHeight((static_cast<int>(positions.size()) + 3) * fontMetrics().height());
    applyColors();
}

void OperatorTimePlot::applyColors() {
    const Theme& theme = currentTheme();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    plot_->setBackground(theme.window);
    bars_->setBrush(theme.of(Family::Block, 0.8).header);
    plot_->xAxis->grid()->setPen(theme.line);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setBasePen(theme.wire);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.text);
        axis->setLabelColor(theme.faintText);
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->setLabelPadding(0);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void OperatorTimePlot::changeEvent(QEvent* event) {
    if (plot_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange))
        applyColors();
    QWidget::changeEvent(event);
}

} // namespace graft
