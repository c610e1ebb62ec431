#include "widgets/deploy/benchmark_panel.h"

#include "model/document/document.h"
#include "model/graph/traversal.h"
#include "model/layout/scopes.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"
#include "widgets/run/inputs_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QSpinBox>
#include <QThread>
#include <QToolButton>
#include <QTreeWidget>

namespace graft {
namespace {

using Result = BenchmarkRun::Result;

QSpinBox* countOrAutomatic(const char* name, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, most);
    box->setSpecialValueText(Tr::tr("Automatic"));
    box->setKeyboardTracking(false);
    return box;
}

QTreeWidget* figureTable(const char* name, const QString& title, int columns, int stretched) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setColumnCount(columns);
    styleAsPanelTree(*table);
    table->setRootIsDecorated(false);
    stretchColumn(*table, stretched);
    return table;
}

/// Runs of one model differ by a few percent, so no less is called a change.
QString gainText(const Benchmark& before, const Benchmark& now) {
    const double factor = before.percentile(0.5) / now.percentile(0.5);
    if (std::max(factor, 1 / factor) < 1.05)
        return Tr::tr("That is about as fast as before.");
    return formatMessage(factor > 1 ? Tr::tr("That is %1 times as fast as before.")
                                    : Tr::tr("That is %1 times as long as before."),
                         QString::number(std::max(factor, 1 / factor), 'f', 2));
}

} // namespace

BenchmarkPanel::BenchmarkPanel()
    : start_(iconButton("startBenchmark", "run", tr("Measure"))),
      cancel_(iconButton("cancelBenchmark", "stop", tr("Cancel"))),
      threads_(countOrAutomatic("benchmarkThreads", 4 * QThread::idealThreadCount())),
      runs_(countOrAutomatic("benchmarkRuns", 100'000)), baseline_(nameChoice("benchmarkBaseline")),
      status_(plainLabel()), figures_(figureTable("benchmarkFigures", tr("Before and now"), 3, 0)),
      notes_(plainLabel({}, Tone::Faint)), colors_(new QCheckBox(tr("Color the graph by time"))),
      kernels_(figureTable("slowestNodes", tr("The slowest nodes"), 2, 1)) {
    status_->setObjectName("benchmarkStatus");
    colors_->setObjectName("colorByTime");
    figures_->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0000.0 MB") + 8);
    figures_->setHeaderHidden(false);
    figures_->setHeaderLabels({QString(), tr("Before"), tr("Now")});
    figures_->header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    figures_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    kernels_->setMinimumHeight(fontMetrics().height() * 8);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 8, 4);
    column->setSpacing(6);
    column->addLayout(createOptions());
    for (QWidget* part : std::initializer_list<QWidget*>{status_, figures_, notes_, colors_})
        column->addWidget(part);
    column->addWidget(kernels_, 1);
    column->addStretch();
    layOutPanel(*this, content, createBar());

    connect(colors_, &QCheckBox::clicked, this,
            [this](bool isOn) { document()->view().setColoring(isOn ? Coloring::Time : Coloring::Family); });
    connect(kernels_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (const std::optional<ItemRef> item =
                row ? kernelItems_.at(kernels_->indexOfTopLevelItem(row)) : std::nullopt)
            document()->goTo({*item});
    });
}

QLayout* BenchmarkPanel::createBar() {
    QToolButton* inputs = iconButton("chooseBenchmarkInputs", "inputs", tr("Inputs…"));
    connect(inputs, &QToolButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).open<InputsDialog>(InputsDialog::Purpose::Running); });
    connect(start_, &QToolButton::clicked, this, &BenchmarkPanel::measure);
    connect(cancel_, &QToolButton::clicked, this, [this] { document()->benchmarks().cancel(); });
    return buttonBar({inputs, start_, cancel_});
}

QLayout* BenchmarkPanel::createOptions() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->addRow(tr("Threads:"), threads_);
    form->addRow(tr("Runs:"), runs_);
    form->addRow(tr("Before:"), baseline_);
    options_ = form;
    for (QSpinBox* box : {threads_, runs_}) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            document()->benchmarks().setOptions(
                threads_->value(), {runs_->value() > 0 ? std::optional<int64_t>(runs_->value()) : std::nullopt});
        });
    }
    connect(baseline_, &QComboBox::activated, this, [this] {
        chosenBaseline_ = baseline();
        if (baseline() && !document()->benchmarks().resultOf(baseline()))
            measure();
        refresh();
    });
    return form;
}

ModelPtr BenchmarkPanel::baseline() const {
    return baseline_->currentIndex() > 0 ? document()->modelAt(baseline_->currentIndex() - 1) : nullptr;
}

void BenchmarkPanel::measure() {
    std::vector<ModelPtr> models{document()->model()};
    if (baseline() && !document()->benchmarks().resultOf(baseline()))
        models.push_back(baseline());
    document()->benchmarks().measure(models);
}

void BenchmarkPanel::measureLastStep() {
    chosenBaseline_ = document()->modelAt(document()->history().index() - 1);
    listVersions();
    measure();
}

void BenchmarkPanel::documentChanged() {
    chosenBaseline_.reset();
    if (document()) {
        const QSignalBlocker threads(threads_);
        const QSignalBlocker runs(runs_);
        threads_->setValue(document()->benchmarks().threads());
        runs_->setValue(static_cast<int>(document()->benchmarks().settings().runs.value_or(0)));
        subscribe(document()->benchmarks(), &BenchmarkRun::changed, [this] { refresh(); });
        subscribe(document()->view(), &GraphView::emphasisChanged, [this] { refresh(); });
        subscribe(*document(), &Document::opened, [this] { refresh(); });
        subscribe(document()->history(), &QUndoStack::indexChanged, [this] {
            chosenBaseline_.reset();
            listVersions();
            refresh();
        });
        listVersions();
    }
    refresh();
}

void BenchmarkPanel::listVersions() {
    baseline_->clear();
    baseline_->addItem(tr("Nothing"));
    const QUndoStack& history = document()->history();
    for (int steps = 0; steps < history.index(); ++steps) {
        const ModelPtr version = document()->modelAt(steps);
        baseline_->addItem(steps == 0 ? tr("As opened") : formatMessage("%1. %2", steps, history.text(steps - 1)));
        if (chosenBaseline_ ? chosenBaseline_->lock() == version
                            : document()->benchmarks().resultOf(version) != nullptr)
            baseline_->setCurrentIndex(steps + 1);
    }
    options_->setRowVisible(baseline_, history.index() > 0);
}

QString BenchmarkPanel::statusText(const Result* before, const Result* now) const {
    const BenchmarkRun& run = document()->benchmarks();
    if (run.isRunning())
        return run.activity();
    if (!run.failure().isEmpty())
        return run.failure();
    if (!now)
        return before ? tr("Press Measure to see what the edits have gained.")
                      : tr("Press Measure to time the model as it is deployed, with the runtime's optimizer on.");
    return formatMessage(tr("A run takes %1."), durationText(now->speed.percentile(0.5))) +
           (before ? u' ' + gainText(before->speed, now->speed) : QString());
}

void BenchmarkPanel::refresh() {
    setEnabled(document() && document()->model());
    if (!isEnabled())
        return;
    const BenchmarkRun& run = document()->benchmarks();
    const Result* now = run.resultOf(document()->model());
    const Result* before = run.resultOf(baseline());
    start_->setVisible(!run.isRunning());
    cancel_->setVisible(run.isRunning());
    setTone(*status_, !run.failure().isEmpty() ? Tone::Error : (now && !run.isRunning() ? Tone::Strong : Tone::Normal));
    status_->setText(withBreakPoints(toSingleLine(toStdString(statusText(before, now)), 600)));
    showFigures(before, now);
    QStringList notes;
    if (now)
        notes << formatMessage(tr("%1 runs after %2 to warm up, on %3."), now->speed.milliseconds.size(),
                               now->speed.warmUps, now->speed.inputsText);
    if (now && now->accuracy)
        notes << tr("The accuracy is that on %n sample(s).", nullptr, static_cast<int>(now->accuracy->samples));
    showText(*notes_,
             withBreakPoints(toSingleLine(toStdString((now ? notes + now->speed.notes : notes).join(u' ')), 600)));
    colors_->setChecked(document()->view().coloring() == Coloring::Time);
    colors_->setVisible(now != nullptr);
    kernels_->setVisible(now != nullptr);
    if (now && std::exchange(listed_, now->speed.milliseconds) != listed_)
        showKernels(now->speed.profile);
}

void BenchmarkPanel::showFigures(const Result* before, const Result* now) {
    figures_->clear();
    const auto addRow = [&](const QString& title, const std::function<QString(const Result&)>& textOf) {
        const QStringList texts{title, before ? textOf(*before) : QString(), now ? textOf(*now) : QString()};
        if (texts[1].isEmpty() && texts[2].isEmpty())
            return;
        auto* row = new QTreeWidgetItem(figures_, texts);
        for (const int column : {1, 2})
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    };
    for (const auto& [title, share] :
         {std::pair(tr("Median"), 0.5), std::pair(tr("90 % within"), 0.9), std::pair(tr("99 % within"), 0.99)})
        addRow(title, [at = share](const Result& result) { return durationText(result.speed.percentile(at)); });
    addRow(tr("Peak memory"), [](const Result& result) { return byteSizeText(result.speed.peakBytes); });
    addRow(tr("Weights"), [](const Result& result) { return byteSizeText(result.speed.weightBytes); });
    addRow(tr("Accuracy"), [](const Result& result) { return result.accuracy ? result.accuracy->text() : QString(); });
    figures_->setColumnHidden(1, !before);
    figures_->setHeaderHidden(!before);
    figures_->setVisible(before || now);
    figures_->setFixedHeight((before ? figures_->header()->sizeHint().height() : 0) +
                             figures_->topLevelItemCount() * std::max(figures_->sizeHintForRow(0), 0) + 2);
}

void BenchmarkPanel::showKernels(const Profile& profile) {
    constexpr size_t maxRows = 200;
    kernels_->clear();
    kernelItems_.clear();
    for (const Profile::Kernel& kernel : std::span(profile.kernels).first(std::min(profile.kernels.size(), maxRows))) {
        kernelItems_.push_back(kernel.item);
        const Graph* graph = kernel.item ? findGraph(*document()->model(), kernel.item->graph) : nullptr;
        const NodePtr node = graph ? graph->findNode(kernel.item->node) : nullptr;
        auto* row = new QTreeWidgetItem(kernels_, {durationText(kernel.milliseconds) + u' ',
                                                   node ? layerTitle(*node) : toSingleLine(kernel.opType)});
        row->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        QStringList lines{toSingleLine(kernel.name),
                          formatMessage(tr("It runs as %1."), toSingleLine(kernel.runtimeOpType))};
        if (!kernel.fused.empty())
            lines << formatMessage(tr("Fused with %1."), quotedList(kernel.fused));
        row->setToolTip(1, plainToolTip(lines.join(u'\n')));
        if (!kernel.item)
            row->setForeground(1, currentTheme().faintText);
    }
}

} // namespace graft
