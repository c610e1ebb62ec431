#pragma once

#include "model/document/selection.h"
#include "model/layout/diagram.h"

#include <QAbstractItemModel>
#include <QItemSelection>

namespace graft {

/// One graph's inputs, outputs, initializers and nodes, as four groups. It copies nothing, so switching graphs is
/// cheap.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Group { Inputs, Outputs, Initializers, Nodes, GroupCount };
    enum Column { Name, Detail, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    const std::shared_ptr<const Diagram>& diagram() const { return diagram_; }
    /// Null for an empty outline.
    void setDiagram(std::shared_ptr<const Diagram> diagram);

    /// Nothing for a group's own row.
    std::optional<ItemRef> refOf(const QModelIndex& index) const;
    QItemSelection rowsOf(const ItemSet& items) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry;

    const Graph& graph() const { return diagram_->index.graph(); }
    int sizeOf(int group) const;
    ItemRef refAt(int group, size_t row) const;
    Entry entryAt(const QModelIndex& index) const;
    QVariant groupData(const QModelIndex& index, int role) const;

    std::shared_ptr<const Diagram> diagram_;
    /// Up to IR 3 every initializer is listed as an input too, which would bury the real ones.
    std::vector<const ValueInfo*> inputs_;
};

} // namespace graft
