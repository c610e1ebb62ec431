#include "widgets/panels/results_view.h"

#include "widgets/plots/histogram_plot.h"
#include "widgets/style/labels.h"
#include "widgets/style/views.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace graft {
namespace {

enum ResultColumn { ResultName, ResultValue, ResultColumnCount };

QString statisticsText(const QString& title, const ValueSummary& summary) {
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    QStringList parts{withBreakPoints(title) + ": " + typeText(summary.type)};
    if (summary.count > std::max<int64_t>(summary.notFinite, 1))
        parts << fillIn(Tr::tr("From %1 to %2, mean %3"), number(summary.min), number(summary.max),
                        number(summary.mean));
    if (summary.notFinite > 0)
        parts << fillIn(Tr::tr("%1 NaN or infinite"), summary.notFinite);
    return parts.join(u'\n');
}

} // namespace

ResultsView::ResultsView()
    : tree_(new QTreeWidget), elements_(new QPlainTextEdit), statistics_(plainLabel({}, Tone::Faint)),
      histogram_(new HistogramPlot) {
    tree_->setObjectName("results");
    tree_->setAccessibleName(tr("Results"));
    tree_->setColumnCount(ResultColumnCount);
    styleAsPanelTree(*tree_);

    tree_->setMinimumHeight(fontMetrics().height() * 4);

    elements_->setObjectName("elements");
    elements_->setAccessibleName(tr("Values"));
    elements_->setReadOnly(true);
    elements_->setFrameShape(QFrame::NoFrame);
    elements_->setLineWrapMode(QPlainTextEdit::NoWrap);
    elements_->setFixedHeight(fontMetrics().height() * 5 + 8);
    statistics_->setContentsMargins(8, 0, 8, 0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(tree_, 1);
    layout->addWidget(statistics_);
    layout->addWidget(elements_);
    layout->addWidget(histogram_);
    showDetails();

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* current) {
        if (const auto row = std::ranges::find(rows_, current, &decltype(rows_)::value_type::first); row != rows_.end())
            chosen_ = row->second;
        showDetails();
    });
}

QTreeWidgetItem* ResultsView::addGroup(const QString& title) {
    auto* group = new QTreeWidgetItem(tree_, {title});
    group->setFlags(Qt::ItemIsEnabled);
    group->setFirstColumnSpanned(true);
    group->setFont(ResultName, boldFont());
    return group;
}

QTreeWidgetItem* ResultsView::addValue(QTreeWidgetItem& parent, const QString& title, const std::string& value) {
    const RunValue* found = findValue(report_->trial.result.values, value);
    found = found ? found : findValue(report_->trial.inputs, value);
    if (!found)
        return nullptr;
    const ValueSummary& summary = report_->summaries.at(value);
    auto* row = new QTreeWidgetItem(
        &parent, {title, (summary.count == 1 || summary.shapeText.isEmpty() ? QString() : summary.shapeText + ":  ") +
                             valueText(*found, 4)});
    for (int column = 0; column < ResultColumnCount; ++column)
        row->setToolTip(column, plainToolTip(title + u'\n' + typeText(summary.type)));
    rows_.emplace_back(row, value);
    return row;
}

void ResultsView::setReport(std::shared_ptr<const TrialReport> report) {
    if (report == report_)
        return;
    const QSignalBlocker blocker(tree_);
    report_ = std::move(report);
    if (!report_)
        chosen_.clear();
    rows_.clear();
    tree_->clear();
    size_t firstOutput = 0;
    if (report_ && !report_->trial.result.failure) {
        const std::vector<Loss>& losses = report_->trial.losses;
        for (const Loss& loss : losses) {
            QTreeWidgetItem* row = addValue(*tree_->invisibleRootItem(), oneLine(loss.output), loss.output);
            if (!row)
                continue;
            row->setFont(ResultName, boldFont());
            row->setFont(ResultValue, boldFont());
            for (const LossTerm& term : loss.terms())
                addValue(*row, term.title, term.value);
        }
        firstOutput = rows_.size();
        QTreeWidgetItem* outputs = addGroup(tr("Outputs"));
        for (const std::string& output : report_->outputs) {
            if (std::ranges::count(losses, output, &Loss::output) == 0)
                addValue(*outputs, oneLine(output), output);
        }
        outputs->setHidden(outputs->childCount() == 0);
        QTreeWidgetItem* inputs = addGroup(tr("Generated inputs"));
        for (const NamedValue& input : report_->trial.inputs)
            addValue(*inputs, oneLine(input.name), input.name);
        inputs->setHidden(inputs->childCount() == 0);
    }
    tree_->expandAll();
    fitColumns();
    if (firstOutput < rows_.size())
        tree_->setCurrentItem(rows_[firstOutput].first);
    choose(chosen_);
    showDetails();
    tree_->scrollToTop();
}

void ResultsView::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitColumns();
}

/// Names give way before a number is cut off.
void ResultsView::fitColumns() {

    tree_->resizeColumnToContents(ResultName);
    const int room = width() - fontMetrics().horizontalAdvance("-0.00000e+00") - 20;
    tree_->setColumnWidth(ResultName, std::min(tree_->columnWidth(ResultName) + 8, std::max(room, width() / 3)));
}

void ResultsView::choose(const std::string& value) {
    if (const auto row = std::ranges::find(rows_, value, &decltype(rows_)::value_type::second); row != rows_.end())
        tree_->setCurrentItem(row->first);
}

void ResultsView::showDetails() {
    const auto row = std::ranges::find(rows_, tree_->currentItem(), &decltype(rows_)::value_type::first);
    const ValueSummary* summary = row == rows_.end() ? nullptr : &report_->summaries.at(row->second);
    showText(*statistics_, summary ? statisticsText(row->first->text(ResultName), *summary) : QString());
    elements_->setVisible(summary != nullptr);
    histogram_->setVisible(summary && summary->count > 1 && !summary->histogram.counts.empty());
    if (summary) {
        const bool isTensor = summary->type.isTensor() && summary->type.element != DataType::String;
        elements_->setLineWrapMode(summary->rows.size() == 1 ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
        elements_->setTabStopDistance(
            fontMetrics().horizontalAdvance(isFloat(summary->type.element) ? "-0.00000000" : "-000000"));
        elements_->setPlainText(summary->rows.join(u'\n').replace(", ", isTensor ? "\t" : ", "));
        histogram_->setHistogram(summary->histogram);
    }
}

} // namespace graft
