#include "widgets/panels/outline_panel.h"

#include "model/document/document.h"
#include "widgets/common/name_delegate.h"
#include "widgets/common/views.h"
#include "widgets/panels/outline_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace graft {
namespace {

/// A tree view visits every row of an open group after each edit.
constexpr int maxRowsOpenedAtFirst = 2000;
constexpr int maxRowsOpenedForSelection = 30'000;

} // namespace

OutlinePanel::OutlinePanel() : model_(new OutlineModel(this)), tree_(new QTreeView) {
    tree_->setObjectName("outline");
    tree_->setAccessibleName(tr("Outline"));
    tree_->setModel(model_);
    styleAsPanelTree(*tree_);
    tree_->setItemDelegate(new NameAndDetailDelegate(tree_));
    tree_->setAllColumnsShowFocus(true);

    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    tree_->header()->resizeSection(OutlineModel::Detail, fontMetrics().horizontalAdvance("batch×seq×00") + 10);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tree_);

    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::onRowsSelected);
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& row) { openPaths_.insert(model_->pathOf(row)); });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& row) { openPaths_.remove(model_->pathOf(row)); });
    connect(tree_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<ItemRef> item = model_->refOf(index); item && item->kind == ItemRef::Kind::Initializer)
            emit tensorRequested(*item);
    });
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { emit contextMenuRequested(tree_->viewport()->mapToGlobal(at)); });
}

void OutlinePanel::documentChanged() {
    if (document()) {
        subscribe(document()->view(), &GraphView::graphLayoutChanged, [this] { onLayoutChanged(); });
        subscribe(document()->selection(), &Selection::changed, [this] { showSelection(); });
    }
    onLayoutChanged();
}

void OutlinePanel::onLayoutChanged() {
    const GraphLayoutPtr graphLayout = document() ? document()->view().graphLayout() : nullptr;
    const std::shared_ptr<const Diagram> diagram = graphLayout ? graphLayout->diagram : nullptr;
    if (diagram == model_->diagram())
        return;
    const bool isSameGraph =
        graphLayout && model_->diagram() && model_->diagram()->index.graph().id == graphLayout->graph();
    if (!isSameGraph)
        openPaths_.clear();
    const int scrolled = tree_->verticalScrollBar()->value();
    {
        const QScopedValueRollback syncing(isSyncing_, true);
        model_->setDiagram(diagram);
    }
    for (int group = 0; diagram && group < OutlineModel::GroupCount; ++group) {
        const QModelIndex row = model_->index(group, 0);
        if (!isSameGraph && model_->sizeOf(group) <= maxRowsOpenedAtFirst)
            openPaths_.insert(model_->pathOf(row));
        reopen(row);
    }
    showSelection();
    if (isSameGraph) {
        tree_->doItemsLayout();
        tree_->verticalScrollBar()->setValue(scrolled);
    }
}

void OutlinePanel::reopen(const QModelIndex& row) {
    if (!openPaths_.contains(model_->pathOf(row)))
        return;
    tree_->expand(row);
    for (int position = 0; position < model_->rowCount(row); ++position) {
        if (const QModelIndex child = model_->index(position, 0, row); model_->hasChildren(child))
            reopen(child);
    }
}

void OutlinePanel::showSelection() {
    if (isSyncing_ || !document())
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    const QItemSelection rows = model_->rowsOf(document()->selection().items(), maxRowsOpenedForSelection);
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        tree_->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        tree_->scrollTo(rows.first().topLeft());
    }
}

void OutlinePanel::onRowsSelected() {
    if (isSyncing_ || !document())
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    ItemSet items;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (std::optional<ItemRef> ref = model_->refOf(model_->index(row, 0, range.parent())))
                items.insert(std::move(*ref));
        }
    }
    if (items.size() == 1)
        document()->goTo(items);
    else
        document()->selection().set(std::move(items));
}

} // namespace graft
