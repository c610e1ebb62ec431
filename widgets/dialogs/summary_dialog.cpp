#include "widgets/dialogs/summary_dialog.h"

#include "model/document/document.h"
#include "model/runtime/assumed_sizes.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace graft {
namespace {

/// Sorts by its numbers, not by their texts.
class TotalsRow : public QTreeWidgetItem {
public:
    TotalsRow(QTreeWidgetItem& parent, const QString& title, const Totals& totals, int number = -1)
        : QTreeWidgetItem(&parent), block(number),
          keys_{static_cast<double>(totals.nodes), static_cast<double>(totals.parameters),
                static_cast<double>(totals.bytes), totals.multiplyAdds.value} {
        const QStringList texts{countText(keys_[0]), countText(keys_[1]), byteSizeText(totals.bytes),
                                estimateText(totals.multiplyAdds, countText(keys_[3]))};
        setText(0, title);
        for (int column = 1; column <= texts.size(); ++column) {
            const bool isUnknown = column == texts.size() && !totals.multiplyAdds.isComplete;
            setText(column, keys_.at(column - 1) > 0 || isUnknown ? texts[column - 1] : QString());
            setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return column < 1 ? text(0) < other.text(0)
                          : keys_.at(column - 1) < static_cast<const TotalsRow&>(other).keys_.at(column - 1);
    }

    int block;

private:
    std::array<double, 4> keys_;
};

QTreeWidget* totalsTree(const char* name, const QString& firstColumn) {
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setAccessibleName(firstColumn);
    styleAsPanelTree(*tree);
    tree->setHeaderHidden(false);
    tree->setHeaderLabels(
        {firstColumn, Tr::tr("Nodes"), Tr::tr("Parameters"), Tr::tr("Size"), Tr::tr("Multiply-adds")});
    tree->header()->setStretchLastSection(false);
    tree->header()->setDefaultSectionSize(tree->fontMetrics().horizontalAdvance("000,000,000,000") + 20);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(tree->columnCount() - 1, QHeaderView::ResizeToContents);
    for (int column = 1; column < tree->columnCount(); ++column)
        tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return tree;
}

} // namespace

SummaryDialog::SummaryDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), blocks_(totalsTree("summaryBlocks", tr("Block"))),
      operators_(totalsTree("summaryOperators", tr("Operator"))), sizeForm_(new QFormLayout), memory_(plainLabel()),
      omissions_(plainLabel({}, Tone::Note)) {
    setWindowTitle(formatMessage(tr("Summary of %1"), document.displayName()));
    operators_->setRootIsDecorated(false);
    operators_->setSortingEnabled(true);
    operators_->sortByColumn(1, Qt::DescendingOrder);
    auto* pages = new QTabWidget;
    pages->addTab(blocks_, tr("By block"));
    pages->addTab(operators_, tr("By operator"));
    QPushButton* done = secondaryButton("closeSummary", tr("Close"));
    done->setAutoDefault(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(
        plainLabel(tr("Multiply-adds are counted for convolutions, matrix products, attention and recurrent "
                      "layers, in one run."),
                   Tone::Faint),
        1);
    footer->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    memory_->setObjectName("summaryMemory");
    omissions_->setObjectName("summaryOmissions");
    omissions_->hide();
    auto* figures = new QHBoxLayout;
    figures->addLayout(sizeForm_);
    figures->addSpacing(2 * fontMetrics().height());
    figures->addWidget(memory_, 1, Qt::AlignTop);
    layout->addWidget(pages, 1);
    layout->addLayout(figures);
    layout->addWidget(omissions_);
    layout->addLayout(footer);
    resize(860, 600);

    connect(done, &QPushButton::clicked, this, &QDialog::close);
    connect(blocks_, &QTreeWidget::itemExpanded, this, &SummaryDialog::addInnerBlocks);
    connect(&document.view(), &GraphView::graphLayoutChanged, this, [this] {
        if (document_->view().graphLayout()->diagram != diagram_)
            refresh();
    });
    connect(&document.live(), &LiveCheck::analysisChanged, this, &SummaryDialog::followModel);
    followModel();
    refresh();
}

void SummaryDialog::followModel() {
    if (document_->model() == model_)
        return;
    model_ = document_->model();
    addSizeFields(inputDimNames(*model_->graph));
    measure();
}

void SummaryDialog::addSizeFields(const std::vector<std::string>& names) {
    // More would push the table out of the dialog.
    constexpr size_t maxFields = 12;
    constexpr int maxNameLength = 40;
    std::erase_if(chosenSizes_, [&](const auto& entry) { return std::ranges::count(names, entry.first) == 0; });
    sizeFields_.clear();
    while (sizeForm_->rowCount() > 0)
        sizeForm_->removeRow(0);
    for (size_t i = 0; i < std::min(names.size(), maxFields); ++i) {
        const std::string& name = names[i];
        auto* field = sizeFields_[name] = new QSpinBox;
        field->setObjectName("size_" + toQString(name));
        field->setAccessibleName(toSingleLine(name));
        field->setRange(0, INT_MAX);
        field->setValue(chosenSizes_.contains(name) ? static_cast<int>(chosenSizes_[name]) : 1);
        QLabel* label = plainLabel(toSingleLine(name, maxNameLength));
        label->setWordWrap(false);
        sizeForm_->addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, [this, name](int size) {
            chosenSizes_[name] = size;
            measure();
        });
    }
}

void SummaryDialog::measure() {
    memory_->setText(tr("Counting…"));
    lane_.submit([model = model_, sizes = chosenSizes_](const Job& job) { return measureWorkload(*model, sizes, job); },
                 [this](Workload workload) {
                     workload_ = std::move(workload);
                     showWorkload();
                 },
                 [this](const QString& message) { memory_->setText(message); });
}

void SummaryDialog::showWorkload() {
    if (!workload_)
        return;
    // A size that the user has not set may follow from the others.
    for (const auto& [name, size] : workload_->sizes) {
        if (const auto field = sizeFields_.find(name); field != sizeFields_.end() && !chosenSizes_.contains(name)) {
            const QSignalBlocker blocker(field->second);
            field->second->setValue(static_cast<int>(std::min<int64_t>(size, INT_MAX)));
        }
    }
    QStringList lines{formatMessage(tr("Peak activations: %1"), byteEstimateText(workload_->peakActivationBytes))};
    if (const std::optional<Estimate> cache = workload_->kvCacheBytes)
        lines << formatMessage(tr("KV cache: %1"), byteEstimateText(*cache));
    memory_->setText(lines.join(u'\n'));
    showText(*omissions_, omissionsText(workload_->cost));
    refresh();
}

const Cost& SummaryDialog::cost() const {
    return workload_ ? workload_->cost : document_->live().latestAnalysis()->cost;
}

void SummaryDialog::refresh() {
    // New sizes leave the blocks as the user has unfolded them.
    std::set<int> unfolded;
    const bool hasSameBlocks = diagram_ == document_->view().graphLayout()->diagram;
    for (QTreeWidgetItemIterator row(blocks_); hasSameBlocks && *row; ++row) {
        if ((*row)->isExpanded())
            unfolded.insert(static_cast<TotalsRow*>(*row)->block);
    }
    diagram_ = document_->view().graphLayout()->diagram;
    totals_ = totalsByBlock(*diagram_, cost());
    blocks_->clear();
    addBlock(*blocks_->invisibleRootItem(), 0);
    for (QTreeWidgetItemIterator row(blocks_); *row; ++row) {
        if (unfolded.contains(static_cast<TotalsRow*>(*row)->block))
            (*row)->setExpanded(true);
    }
    operators_->clear();
    operators_->setSortingEnabled(false);
    for (const auto& [name, totals] : totalsByOperator(*diagram_, cost()))
        new TotalsRow(*operators_->invisibleRootItem(), toSingleLine(name), totals);
    operators_->setSortingEnabled(true);
}

void SummaryDialog::addBlock(QTreeWidgetItem& parent, int block) {
    const Block& described = diagram_->blocks[block];
    auto* row = new TotalsRow(parent, block == 0 ? tr("All") : described.title, totals_[block], block);
    if (std::ranges::any_of(described.members, &Member::isBlock))
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    if (2 * totals_[block].nodes > totals_[0].nodes && !described.isStack) {
        addInnerBlocks(row);
        row->setExpanded(true);
    }
}

void SummaryDialog::addInnerBlocks(QTreeWidgetItem* row) {
    if (row->childCount() > 0)
        return;
    Totals loose;
    for (const Member& member : diagram_->blocks[static_cast<TotalsRow*>(row)->block].members) {
        if (member.isBlock)
            addBlock(*row, member.index);
        else
            loose += totalsOfCard(*diagram_, member.index, cost());
    }
    if (row->childCount() > 0 && loose.nodes > 0)
        new TotalsRow(*row, tr("the rest"), loose);
}

} // namespace graft
