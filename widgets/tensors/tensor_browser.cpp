#include "widgets/tensors/tensor_browser.h"

#include "widgets/common/labels.h"
#include "widgets/plots/heat_map_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/tensors/element_model.h"
#include "widgets/tensors/slice_bar.h"

#include <QHeaderView>
#include <QTabWidget>
#include <QTableView>

#include <QBoxLayout>

namespace graft {
namespace {

enum TensorPage { TablePage, HistogramPage, HeatMapPage, KernelsPage };

} // namespace

TensorBrowser::TensorBrowser()
    : layout_(new QVBoxLayout(this)), statistics_(plainLabel({}, Tone::Faint)), pages_(new QTabWidget),
      elements_(new ElementModel(this)), histogram_(new HistogramPlot), heatMap_(new HeatMapPlot({}, {})),
      kernels_(new HeatMapPlot(tr("axis 0"), tr("axis 1"))) {
    statistics_->setObjectName("statistics");
    pages_->setObjectName("tensorPages");
    heatMap_->setObjectName("heatMap");
    kernels_->setObjectName("kernels");
    histogram_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    pages_->addTab(createTable(), tr("Table"));
    pages_->addTab(histogram_, tr("Histogram"));
    pages_->addTab(heatMap_, tr("Heat map"));
    pages_->addTab(kernels_, tr("Kernels"));

    layout_->setContentsMargins({});
    layout_->addWidget(statistics_);
    layout_->addWidget(pages_, 1);
    connect(elements_, &ElementModel::refused, this, &TensorBrowser::failed);
    table_->setFocus();
    connect(pages_, &QTabWidget::currentChanged, this, &TensorBrowser::showSlice);
    connect(&statisticsLane_, &JobLane::progressed, this, [this](double fraction) {
        if (statisticsLane_.isBusy())
            statistics_->setText(formatMessage(tr("Computing the statistics… %1 %"), qRound(fraction * 100)));
    });
}

QWidget* TensorBrowser::createTable() {
    QTableView* table = table_ = new QTableView;
    table->setObjectName("elementTable");
    table->setAccessibleName(tr("Elements"));
    table->setModel(elements_);
    table->setFrameShape(QFrame::NoFrame);
    table->setWordWrap(false);
    table->setCornerButtonEnabled(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("-0.000000000") + 14);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()})
        header->setHighlightSections(false);
    return table;
}

void TensorBrowser::setView(std::optional<TensorView> view) {
    view_ = std::move(view);
    if (!view_) {
        statisticsLane_.cancel();
        statistics_->clear();
        elements_->setSlice({}, {}, {});
        pages_->setCurrentIndex(TablePage);
        return;
    }
    if (!slicer_ || slicer_->dims() != view_->dims()) {
        delete slicer_;
        slicer_ = new SliceBar(view_->dims());
        layout_->insertWidget(1, slicer_);
        connect(slicer_, &SliceBar::changed, this, &TensorBrowser::showSlice);
    }
    const bool holdsNumbers = view_->reader->tensor().type != DataType::String && view_->count() > 1;
    pages_->setTabVisible(HistogramPage, holdsNumbers);
    pages_->setTabVisible(HeatMapPage, holdsNumbers);
    pages_->setTabVisible(KernelsPage, holdsNumbers && looksLikeKernels(view_->dims()));
    showSlice();
    statisticsLane_.submit([view = *view_](const Job& job) { return statisticsOf(view, job.task); },
                           [this](const ValueStatistics& statistics) { showStatistics(statistics); },
                           [this](const QString& message) { emit failed(message); });
}

Sizes TensorBrowser::currentPlace() const {
    return view_ && table_->currentIndex().isValid() ? elements_->placeOf(table_->currentIndex()) : Sizes();
}

void TensorBrowser::addPage(QWidget* page, const QString& title) {
    pages_->setCurrentIndex(pages_->addTab(page, title));
}

void TensorBrowser::showSlice() {
    if (!view_ || !slicer_)
        return;
    slicer_->setVisible(view_->dims().size() > 1 && pages_->currentIndex() <= KernelsPage);
    elements_->setSlice(view_, slicer_->slice(), slicer_->origin());
    const bool showsKernels = pages_->currentIndex() == KernelsPage && looksLikeKernels(view_->dims());
    if (!showsKernels && pages_->currentIndex() != HeatMapPage)
        return;
    const Sizes place = slicer_->place();
    const QPointF origin =
        showsKernels ? QPointF(static_cast<double>(place[1]), static_cast<double>(place[0])) : slicer_->origin();
    pictureLane_.submit(
        [view = *view_, slice = slicer_->slice(), place, showsKernels](const Job& job) {
            return showsKernels ? tileKernels(view, place) : sampleSlice(view, slice, job.task);
        },
        [this, showsKernels, origin](const HeatGrid& grid) {
            (showsKernels ? kernels_ : heatMap_)->setGrid(grid, origin, showsKernels);
        },
        [this](const QString& message) { emit failed(message); });
}

void TensorBrowser::showStatistics(const ValueStatistics& statistics) {
    const auto count = [](int64_t number) { return countText(static_cast<double>(number)); };
    const auto number = [](double value) { return QString::number(value, 'g', 5); };
    QStringList parts{formatMessage(tr("Elements: %1"), count(view_->count()))};
    if (statistics.hasRange()) {
        parts << formatMessage(isComplex(view_->reader->tensor().type) ? tr("Magnitudes from %1 to %2")
                                                                       : tr("From %1 to %2"),
                               number(statistics.min), number(statistics.max))
              << formatMessage(tr("Mean: %1"), number(statistics.mean()))
              << formatMessage(tr("Standard deviation: %1"), number(statistics.standardDeviation));
    }
    if (view_->reader->tensor().type != DataType::String)
        parts << formatMessage(tr("Zeros: %1"), count(statistics.zeros))
              << formatMessage(tr("NaN: %1"), count(statistics.nans))
              << formatMessage(tr("Infinite: %1"), count(statistics.infinities));
    statistics_->setText(parts.join("   ·   "));
    histogram_->setHistogram(statistics.histogram);
}

} // namespace graft
