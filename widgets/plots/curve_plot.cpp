#include "widgets/plots/curve_plot.h"

#include "widgets/common/picture_menu.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

#include <QBoxLayout>

namespace graft {

namespace {

/// The corner in which the legend covers the fewest points.
Qt::Alignment emptiestCornerOf(const QCustomPlot& plot) {
    std::array<int, 4> counts{};
    for (int number = 0; number < plot.graphCount(); ++number) {
        for (const QCPGraphData& point : *plot.graph(number)->data()) {
            const bool isLeft = point.key < plot.xAxis->range().center();
            const QCPRange range = plot.yAxis->range();
            const bool isLinear = plot.yAxis->scaleType() == QCPAxis::stLinear;
            const bool isLow = point.value < (isLinear ? range.center() : std::sqrt(range.lower * range.upper));
            ++counts.at((isLeft ? 2 : 0) + (isLow ? 1 : 0));
        }
    }
    const auto corner = std::ranges::min_element(counts) - counts.begin();
    return (corner < 2 ? Qt::AlignRight : Qt::AlignLeft) | (corner % 2 == 0 ? Qt::AlignTop : Qt::AlignBottom);
}

} // namespace

CurvePlot::CurvePlot(const QString& title) {
    setAccessibleName(title);
    (new QVBoxLayout(this))->setContentsMargins({});
    offerAsPicture(*this);
}

void CurvePlot::setCurves(std::vector<Curve> curves) {
    curves_ = std::move(curves);
    if (!plot_ && !curves_.empty())
        layout()->addWidget(plot_ = new QCustomPlot(this));
    if (!plot_)
        return;
    plot_->setVisible(!curves_.empty());
    draw();
}

void CurvePlot::setFunction(const QString& abscissa, QVector<double> arguments, QVector<double> values) {
    abscissa_ = abscissa;
    arguments_ = std::move(arguments);
    // NaN leaves a gap, while infinity would spoil the range.
    for (double& value : values)
        value = std::isfinite(value) ? value : NAN;
    setCurves(values.empty() ? std::vector<Curve>() : std::vector{Curve{accessibleName(), std::move(values)}});
}

void CurvePlot::setSeries(const QString& abscissa, const QString& ordinate, std::vector<Curve> curves) {
    abscissa_ = abscissa;
    ordinate_ = ordinate;
    setCurves(std::move(curves));
}

void CurvePlot::draw() {
    const Theme& theme = currentTheme();
    const std::array colors{theme.accent, theme.warning, theme.spotlight, theme.success, theme.error};
    const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    plot_->clearGraphs();
    size_t named = 0;

    for (const Curve& curve : curves_) {
        QVector<double> epochs(curve.values.size());
        std::iota(epochs.begin(), epochs.end(), 1);
        QCPGraph* graph = plot_->addGraph();
        const QVector<double>& positions = curve.positions.empty() ? epochs : curve.positions;
        graph->setData(arguments_.empty() ? positions : arguments_, curve.values, true);
        graph->setName(curve.name);
        if (curve.values.size() == 1 || curve.isScattered)
            graph->setScatterStyle({QCPScatterStyle::ssDisc, curve.isScattered ? 4.0 : 6.0});
        graph->setLineStyle(curve.isScattered ? QCPGraph::lsNone : QCPGraph::lsLine);
        if (curve.name.isEmpty() || named >= colors.size())
            graph->removeFromLegend();
        graph->setPen(curve.name.isEmpty() ? QPen(theme.wire)
                                           : QPen(colors[named % colors.size()], 1.8, styles[named % styles.size()]));
        named += curve.name.isEmpty() ? 0 : 1;
    }
    plot_->yAxis->setScaleType(QCPAxis::stLinear);
    plot_->rescaleAxes();
    if (std::ranges::all_of(curves_,
                            [](const Curve& curve) { return curve.values.size() == 1 && curve.positions.empty(); }))
        plot_->xAxis->setRange(0, 2);
    const QCPRange range = plot_->yAxis->range();
    const bool isLogarithmic = abscissa_.isEmpty() && range.lower > 0 && range.upper > 50 * range.lower;
    plot_->yAxis->setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    plot_->yAxis->setTicker(isLogarithmic ? QSharedPointer<QCPAxisTicker>(new QCPAxisTickerLog)
                                          : QSharedPointer<QCPAxisTicker>::create());
    plot_->yAxis->scaleRange(1.1);
    if (!ordinate_.isEmpty()) {
        const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        plot_->xAxis->setTicker(wholeNumbers);
        plot_->xAxis->scaleRange(1.05);
    }
    plot_->xAxis->setLabel(abscissa_.isEmpty() ? tr("Epoch") : abscissa_);
    plot_->yAxis->setLabel(ordinate_);
    plot_->setBackground(theme.window);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setBasePen(theme.wire);
        axis->setTickPen(theme.wire);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.faintText);
        axis->setLabelColor(theme.faintText);
        axis->setLabelPadding(axis == plot_->yAxis ? 4 : 0);
        axis->setNumberFormat("g");
        axis->grid()->setPen(theme.line);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot_->legend->setVisible(named > 0 && arguments_.empty());
    plot_->legend->setBrush(theme.surface);
    plot_->legend->setBorderPen(theme.line);
    plot_->legend->setTextColor(theme.text);
    plot_->legend->setRowSpacing(0);
    plot_->axisRect()->insetLayout()->setInsetAlignment(0, emptiestCornerOf(*plot_));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

int CurvePlot::plottedCurves() const {
    return plot_ ? plot_->graphCount() : 0;
}

void CurvePlot::changeEvent(QEvent* event) {
    if (plot_ && event->type() == QEvent::PaletteChange)
        draw();
    QWidget::changeEvent(event);
}

} // namespace graft
