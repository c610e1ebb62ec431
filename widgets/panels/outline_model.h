#pragma once

#include "model/document/selection.h"
#include "model/layout/diagram.h"
#include "widgets/panels/outline_tree.h"

#include <QAbstractItemModel>
#include <QItemSelection>

namespace graft {

/// One graph's inputs, outputs, initializers and nodes, as four groups. A long group is a tree by scope, which is built
/// only when its rows are asked for, so that an edit costs nothing while the group is closed.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Group { Inputs, Outputs, Initializers, Nodes, GroupCount };
    enum Column { Name, Detail, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    const std::shared_ptr<const Diagram>& diagram() const { return diagram_; }
    /// Null for an empty outline.
    void setDiagram(std::shared_ptr<const Diagram> diagram);

    /// Nothing for the row of a group or a scope.
    std::optional<ItemRef> refOf(const QModelIndex& index) const;
    /// The rows of those items that are in a group of at most `maxGroupSize`.
    QItemSelection rowsOf(const ItemSet& items, int maxGroupSize) const;
    int sizeOf(int group) const;
    /// The titles from the group down to the row, which identify a scope across edits.
    QString pathOf(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry;

    const Graph& graph() const { return diagram_->index.graph(); }
    const OutlineTree& treeOf(int group) const;
    std::vector<OutlineTree::Entry> nodeEntries() const;
    const OutlineTree::Row& rowAt(const QModelIndex& index) const;
    QModelIndex indexOfRow(int group, int row, int column) const;
    ItemRef refAt(int group, size_t row) const;
    Entry entryAt(const QModelIndex& index) const;
    QVariant groupData(const QModelIndex& index, int role) const;

    std::shared_ptr<const Diagram> diagram_;
    /// Up to IR 3 every initializer is listed as an input too, which would bury the real ones.
    std::vector<const ValueInfo*> inputs_;
    mutable std::array<std::optional<OutlineTree>, GroupCount> trees_;
};

} // namespace graft
