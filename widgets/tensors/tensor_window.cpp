#include "widgets/tensors/tensor_window.h"

#include "model/document/document.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "widgets/dialogs/pass_dialog.h"
#include "widgets/plots/heat_map_plot.h"
#include "widgets/plots/histogram_plot.h"
#include "widgets/style/elided_label.h"
#include "widgets/style/views.h"
#include "widgets/tensors/element_model.h"
#include "widgets/tensors/slice_bar.h"
#include "widgets/tensors/tensor_export.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QJsonArray>
#include <QPointer>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace graft {
namespace {

enum TensorPage { TablePage, HistogramPage, HeatMapPage, KernelsPage };

struct LoadedTensor {
    TensorPtr source;
    TensorView view;
    bool isSparse = false;
};

} // namespace

TensorWindow::TensorWindow(Document& document, GraphId graph, std::string name, QWidget* parent)
    : QDialog(parent), document_(&document), graph_(graph), name_(std::move(name)), layout_(new QVBoxLayout(this)),
      type_(new ElidedLabel(Tone::Strong)), showsReal_(new QCheckBox(tr("As &real numbers"))),
      statistics_(plainLabel({}, Tone::Faint)), message_(plainLabel({}, Tone::Error)), pages_(new QTabWidget),
      elements_(new ElementModel(this)), histogram_(new HistogramPlot), heatMap_(new HeatMapPlot({}, {})),
      kernels_(new HeatMapPlot(tr("axis 0"), tr("axis 1"))) {
    setObjectName("tensorWindow");
    setWindowTitle(oneLine(name_, 80));
    setAttribute(Qt::WA_DeleteOnClose);
    showsReal_->setObjectName("asRealNumbers");
    statistics_->setObjectName("statistics");
    message_->setObjectName("tensorMessage");
    pages_->setObjectName("tensorPages");
    heatMap_->setObjectName("heatMap");
    kernels_->setObjectName("kernels");
    histogram_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    pages_->addTab(createTable(), tr("Table"));
    pages_->addTab(histogram_, tr("Histogram"));
    pages_->addTab(heatMap_, tr("Heat map"));
    pages_->addTab(kernels_, tr("Kernels"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(type_, 1);
    heading->addWidget(showsReal_);
    layout_->addLayout(heading);
    layout_->addWidget(statistics_);
    layout_->addWidget(pages_, 1);
    layout_->addWidget(message_);
    layout_->addLayout(createButtons());
    showsReal_->setChecked(true);
    showsReal_->hide();
    message_->hide();
    resize(860, 580);

    connect(&document, &Document::modelChanged, this, &TensorWindow::load);
    connect(&document, &Document::noticed, this, [this](const QString& notice) {
        setTone(*message_, Tone::Normal);
        showText(*message_, isActiveWindow() ? withBreakPoints(notice) : QString());
    });
    connect(showsReal_, &QCheckBox::toggled, this, &TensorWindow::showTensor);
    connect(pages_, &QTabWidget::currentChanged, this, &TensorWindow::showSlice);
    connect(&statisticsLane_, &JobLane::progressed, this, [this](double fraction) {
        if (statisticsLane_.isBusy())
            statistics_->setText(fillIn(tr("Working out the statistics… %1 %"), qRound(fraction * 100)));
    });
    load();
}

QWidget* TensorWindow::createTable() {
    auto* table = new QTableView;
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
    connect(elements_, &ElementModel::refused, this, &TensorWindow::fail);
    connect(elements_, &ElementModel::elementEdited, this, [this](const Sizes& place, const QString& text) {
        QJsonObject options{{"name", toText(name_)}, {"value", text}};
        QJsonArray index;
        for (const int64_t position : place)
            index << static_cast<qint64>(position);
        options["index"] = index;
        if (shownView().quantization)
            options["dequantized"] = true;
        document_->apply(stepIn(*document_->model(), graph_, "set-cell", options),
                         [window = QPointer(this)](const QString& message) {
                             if (window)
                                 window->fail(message);
                         });
    });
    return table;
}

QLayout* TensorWindow::createButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* id, const QString& text, const std::function<void()>& run) {
        QPushButton* button = secondaryButton(id, text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    const auto openDialog = [this](const QString& pass) {
        if (view_)
            (new PassDialog(*document_, stepIn(*document_->model(), graph_, pass, {{"name", toText(name_)}}), {"name"},
                            this))
                ->open();
    };
    add("fillTensor", tr("&Fill…"), [openDialog] { openDialog("fill-tensor"); });
    add("replaceTensor", tr("&Import…"), [openDialog] { openDialog("set-tensor"); });
    add("exportTensor", tr("&Export…"),
        [this] { exportTensors(*this, *document_, graph_, {name_}, showsReal_->isChecked()); });
    row->addStretch();
    add("closeTensor", tr("Close"), [this] { close(); });
    return row;
}

void TensorWindow::fail(const QString& message) {
    setTone(*message_, Tone::Error);
    showText(*message_, withBreakPoints(message));
}

void TensorWindow::load() {
    message_->hide();
    loadLane_.submit(
        [model = document_->model(), graph = graph_, name = name_, known = source_, view = view_](const Job&) {
            const std::vector<const Graph*> scopes = scopesOf(*model, graph);
            const TensorPtr tensor = viewableTensor(scopes, name);
            std::optional<Quantization> quantization = Quantization::of(scopes, name);
            return LoadedTensor{tensor,
                                {view && tensor == known ? view->reader : share(ElementReader(*tensor)),
                                 quantization ? share(std::move(*quantization)) : nullptr},
                                !storedTensor(scopes, name)};
        },
        [this](LoadedTensor loaded) {
            if (view_ && loaded.source == source_ && !loaded.view.quantization && !view_->quantization)
                return;
            source_ = std::move(loaded.source);
            view_ = std::move(loaded.view);
            elements_->setEditable(!loaded.isSparse);
            const QString type = (loaded.isSparse ? tr("sparse") + u' ' : QString()) + typeText(source_->valueType());
            type_->setFullText(view_->quantization
                                   ? fillIn(tr("%1, quantized with %2"), type, view_->quantization->description())
                                   : type);
            showsReal_->setVisible(view_->quantization != nullptr);
            showTensor();
        },
        [this](const QString& message) {
            view_.reset();
            statisticsLane_.cancel();
            statistics_->clear();
            elements_->setSlice({}, {}, {});
            pages_->setCurrentIndex(TablePage);
            fail(message);
        });
}

TensorView TensorWindow::shownView() const {
    return {view_->reader, showsReal_->isChecked() ? view_->quantization : nullptr};
}

void TensorWindow::showTensor() {
    if (!view_)
        return;
    if (!slicer_ || slicer_->dims() != view_->dims()) {
        delete slicer_;
        slicer_ = new SliceBar(view_->dims());
        layout_->insertWidget(2, slicer_);
        slicer_->setVisible(view_->dims().size() > 1);
        connect(slicer_, &SliceBar::changed, this, &TensorWindow::showSlice);
    }
    const bool holdsNumbers = source_->type != DataType::String && view_->count() > 1;
    pages_->setTabVisible(HistogramPage, holdsNumbers);
    pages_->setTabVisible(HeatMapPage, holdsNumbers);
    pages_->setTabVisible(KernelsPage, holdsNumbers && looksLikeKernels(view_->dims()));
    showSlice();
    statisticsLane_.submit([view = shownView()](const Job& job) { return statisticsOf(view, job.task); },
                           [this](const TensorStatistics& statistics) { showStatistics(statistics); },
                           [this](const QString& message) { fail(message); });
}

void TensorWindow::showSlice() {
    if (!view_ || !slicer_)
        return;
    elements_->setSlice(shownView(), slicer_->slice(), slicer_->origin());
    const bool showsKernels = pages_->currentIndex() == KernelsPage && looksLikeKernels(view_->dims());
    if (!showsKernels && pages_->currentIndex() != HeatMapPage)
        return;
    const Sizes place = slicer_->place();
    const QPointF origin =
        showsKernels ? QPointF(static_cast<double>(place[1]), static_cast<double>(place[0])) : slicer_->origin();
    pictureLane_.submit(
        [view = shownView(), slice = slicer_->slice(), place, showsKernels](const Job& job) {
            return showsKernels ? tileKernels(view, place) : sampleSlice(view, slice, job.task);
        },
        [this, showsKernels, origin](const HeatGrid& grid) {
            (showsKernels ? kernels_ : heatMap_)->setGrid(grid, origin, showsKernels);
        },
        [this](const QString& message) { fail(message); });
}

void TensorWindow::showStatistics(const TensorStatistics& statistics) {
    const auto count = [](int64_t number) { return QLocale().toString(static_cast<qlonglong>(number)); };
    const auto number = [](double value) { return QString::number(value, 'g', 5); };
    QStringList parts{fillIn(tr("Elements: %1"), count(view_->count()))};
    if (statistics.finite > 0) {
        parts << fillIn(isComplex(source_->type) ? tr("Magnitudes from %1 to %2") : tr("From %1 to %2"),
                        number(statistics.min), number(statistics.max))
              << fillIn(tr("Mean: %1"), number(statistics.mean))
              << fillIn(tr("Deviation: %1"), number(statistics.deviation));
    }
    if (source_->type != DataType::String)
        parts << fillIn(tr("Zeros: %1"), count(statistics.zeros)) << fillIn(tr("NaN: %1"), count(statistics.nans))
              << fillIn(tr("Infinite: %1"), count(statistics.infinities));
    statistics_->setText(parts.join("   ·   "));
    histogram_->setHistogram(statistics.histogram);
}

} // namespace graft
