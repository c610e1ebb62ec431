#include "widgets/dialogs/summary_dialog.h"

#include "model/document/document.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace graft {
namespace {

/// Sorts by its numbers, not by their texts.
class TotalsRow : public QTreeWidgetItem {
public:
    TotalsRow(QTreeWidgetItem& parent, const QString& title, const Totals& totals, int number = -1)
        : QTreeWidgetItem(&parent), block(number),
          keys_{static_cast<double>(totals.nodes), static_cast<double>(totals.parameters),
                static_cast<double>(totals.bytes), totals.multiplyAdds} {
        const QStringList texts{countText(keys_[0]), countText(keys_[1]), byteSizeText(totals.bytes),
                                countText(keys_[3])};
        setText(0, title);
        for (int column = 1; column <= texts.size(); ++column) {
            setText(column, keys_.at(column - 1) > 0 ? texts[column - 1] : QString());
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
    for (int column = 1; column < tree->columnCount(); ++column)
        tree->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return tree;
}

} // namespace

SummaryDialog::SummaryDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), blocks_(totalsTree("summaryBlocks", tr("Block"))),
      operators_(totalsTree("summaryOperators", tr("Operator"))) {
    setWindowTitle(formatMessage(tr("Summary of %1"), document.displayName()));
    operators_->setRootIsDecorated(false);
    operators_->setSortingEnabled(true);
    operators_->sortByColumn(1, Qt::DescendingOrder);
    auto* pages = new QTabWidget;
    pages->addTab(blocks_, tr("By block"));
    pages->addTab(operators_, tr("By operator"));
    QPushButton* done = secondaryButton("closeSummary", tr("Close"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(plainLabel(tr("Multiply-adds are counted for convolutions, matrix products and recurrent layers, "
                                    "with each named dimension set to 1."),
                                 Tone::Faint),
                      1);
    footer->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addLayout(footer);
    resize(860, 540);

    connect(done, &QPushButton::clicked, this, &QDialog::close);
    connect(blocks_, &QTreeWidget::itemExpanded, this, &SummaryDialog::addInnerBlocks);
    connect(&document.view(), &GraphView::graphLayoutChanged, this, [this] {
        if (document_->view().graphLayout()->diagram != diagram_)
            refresh();
    });
    connect(&document.live(), &LiveCheck::analysisChanged, this, &SummaryDialog::refresh);
    refresh();
}

void SummaryDialog::refresh() {
    diagram_ = document_->view().graphLayout()->diagram;
    const MultiplyAdds& costs = document_->live().latestAnalysis()->multiplyAdds;
    totals_ = totalsByBlock(*diagram_, costs);
    blocks_->clear();
    addBlock(*blocks_->invisibleRootItem(), 0);
    operators_->clear();
    operators_->setSortingEnabled(false);
    for (const auto& [name, totals] : totalsByOperator(*diagram_, costs))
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
            loose += totalsOfCard(*diagram_, member.index, document_->live().latestAnalysis()->multiplyAdds);
    }
    if (row->childCount() > 0 && loose.nodes > 0)
        new TotalsRow(*row, tr("the rest"), loose);
}

} // namespace graft
