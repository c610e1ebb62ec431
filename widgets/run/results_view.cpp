#include "widgets/run/results_view.h"

#include "model/document/document.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/run/value_details.h"

#include <QScrollBar>

#include <QBoxLayout>
#include <QTreeWidget>

namespace graft {
namespace {

enum ResultColumn { ResultName, ResultValue, ResultColumnCount };

QString briefText(const ShownValue& shown) {
    if (!shown.value || shown.value->kind == RunValue::Kind::Nothing)
        return shown.remark.isEmpty() ? Tr::tr("no value") : shown.remark;
    const ValueSummary& summary = shown.summary;
    if (shown.value->kind == RunValue::Kind::Tensor && summary.statistics.count == 0)
        return formatMessage(Tr::tr("%1, empty"), summary.shapeText);
    return (summary.statistics.count == 1 || summary.shapeText.isEmpty() ? QString() : summary.shapeText + ":  ") +
           valueText(*shown.value, 4);
}

} // namespace

ResultsView::ResultsView() : tree_(new QTreeWidget), details_(new ValueDetails(ValueDetails::Form::WithHistogram)) {
    tree_->setObjectName("results");
    tree_->setAccessibleName(tr("Results"));
    tree_->setColumnCount(ResultColumnCount);
    styleAsPanelTree(*tree_);
    tree_->setMinimumHeight(fontMetrics().height() * 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(tree_, 1);
    layout->addWidget(details_);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* current) {
        if (const auto row = std::ranges::find(rows_, current, &Row::first); row != rows_.end())
            chosen_ = row->second.item;
        choosesSelection_ = false;
        showDetails();
    });
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* clicked) {
        if (const auto row = std::ranges::find(rows_, clicked, &Row::first); row != rows_.end())
            document_->goTo({row->second.item});
    });
}

void ResultsView::setDocument(Document* document) {
    document_ = document;
    report_ = nullptr;
    chosen_ = {};
    refresh();
}

void ResultsView::onSelectionChanged() {
    choosesSelection_ = true;
    refresh();
}

void ResultsView::addGroup(const QString& title, const std::vector<ShownValue>& values, bool showsRemarks) {
    if (values.empty())
        return;
    auto* group = new QTreeWidgetItem(tree_, {title});
    group->setFlags(Qt::ItemIsEnabled);
    group->setFirstColumnSpanned(true);
    group->setFont(ResultName, boldFont());
    for (const ShownValue& shown : values) {
        QTreeWidgetItem* row = addRow(*group, toSingleLine(shown.item.name), shown);
        if (showsRemarks && shown.value && shown.value->kind != RunValue::Kind::Nothing && !shown.remark.isEmpty()) {
            auto* remark = new QTreeWidgetItem(row, {shown.remark});
            remark->setFlags(Qt::ItemIsEnabled);
            remark->setFirstColumnSpanned(true);
            remark->setForeground(ResultName, currentTheme().faintText);
        }
    }
}

QTreeWidgetItem* ResultsView::addRow(QTreeWidgetItem& parent, const QString& title, const ShownValue& shown) {
    auto* row = new QTreeWidgetItem(&parent, {title, briefText(shown)});
    ShownValue& kept = rows_.emplace_back(row, shown).second;
    const auto comparison =
        report_ ? report_->comparisons.find(shown.item.name) : decltype(report_->comparisons)::const_iterator();
    if (report_ && comparison != report_->comparisons.end() && shown.remark.isEmpty()) {
        row->setIcon(ResultName, comparison->second.matches() ? themedIcon("valid", &Theme::success)
                                                              : themedIcon("error", &Theme::error));
        kept.remark = comparison->second.text();
    }
    for (int column = 0; column < ResultColumnCount; ++column)
        row->setToolTip(
            column,
            plainToolTip(
                QStringList{title, typeText(shown.summary.statistics.type), kept.remark}.join(u'\n').trimmed()));
    return row;
}

void ResultsView::addRunValues() {
    const std::vector<Loss>& losses = report_->trial.losses;
    for (const Loss& loss : losses) {
        const std::optional<ShownValue> total = shownValueIn(report_, loss.output);
        if (!total)
            continue;
        QTreeWidgetItem* row = addRow(*tree_->invisibleRootItem(), toSingleLine(loss.output), *total);
        row->setFont(ResultName, boldFont());
        row->setFont(ResultValue, boldFont());
        for (const LossTerm& term : loss.terms()) {
            if (const std::optional<ShownValue> part = shownValueIn(report_, term.value))
                addRow(*row, term.title, *part);
        }
    }
    std::vector<ShownValue> outputs;
    for (const std::string& name : outputNames(*report_->model->graph)) {
        if (std::optional<ShownValue> shown = shownValueIn(report_, name);
            shown && std::ranges::count(losses, name, &Loss::output) == 0)
            outputs.push_back(std::move(*shown));
    }
    addGroup(tr("Outputs"), outputs);
    if (!outputs.empty() && std::ranges::count(rows_, chosen_, [](const Row& row) { return row.second.item; }) == 0 &&
        !report_->find(chosen_.name))
        chosen_ = outputs.front().item;
    const Feed& feed = *report_->trial.feed;
    std::vector<ShownValue> given;
    std::vector<ShownValue> madeUp;
    std::vector<ShownValue> derived;
    for (const NamedValue& input : feed.values) {
        const auto origin = feed.origins.find(input.name);
        ShownValue shown = *shownValueIn(report_, input.name);
        const bool isGiven = origin != feed.origins.end();
        shown.remark = isGiven ? formatMessage(tr("From %1."), origin->second)
                               : formatMessage(tr("Generated: %1."), feed.provenance.at(input.name).text);
        const bool isDerived = feed.provenance.at(input.name).kind == Provenance::Kind::Derived;
        std::vector<ShownValue>& generated = isDerived ? derived : madeUp;
        (isGiven ? given : generated).push_back(std::move(shown));
    }
    addGroup(tr("Inputs"), given);
    addGroup(tr("Made-up inputs"), madeUp);
    addGroup(tr("Inputs derived from the others"), derived);
}

void ResultsView::refresh() {
    const QSignalBlocker blocker(tree_);
    const int scrolled = tree_->verticalScrollBar()->value();
    rows_.clear();
    tree_->clear();
    if (document_) {
        const LiveCheck& live = document_->live();
        if (live.report() || live.runState() == LiveCheck::RunState::OnRequest)
            report_ = live.report();
        setEnabled(live.report() != nullptr);
        std::vector<ShownValue> selected = document_->watch().selected();
        if (choosesSelection_ && !selected.empty())
            chosen_ = selected.front().item;
        // Those that have a row anyway are chosen there.
        std::erase_if(selected, [this](const ShownValue& shown) {
            return document_->watch().isPinned(shown.item) ||
                   (report_ && report_->model && shown.item.graph == report_->model->graph->id &&
                    report_->find(shown.item.name));
        });
        addGroup(tr("Selected"), selected);
        addGroup(tr("Pinned"), document_->watch().pinned(), true);
        if (report_ && report_->model)
            addRunValues();
    }
    tree_->expandAll();
    fitColumns();
    tree_->verticalScrollBar()->setValue(scrolled);
    if (const auto row = std::ranges::find(rows_, chosen_, [](const Row& other) { return other.second.item; });
        row != rows_.end())
        tree_->setCurrentItem(row->first);
    showDetails();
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

void ResultsView::showDetails() {
    if (const auto row = std::ranges::find(rows_, tree_->currentItem(), &Row::first); row != rows_.end())
        details_->showValue(*document_, row->first->text(ResultName), row->second);
    else
        details_->clear();
}

} // namespace graft
