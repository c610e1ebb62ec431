#pragma once

#include "model/inspect/tensor_view.h"

#include <QAbstractTableModel>
#include <QPoint>

namespace graft {

/// A slice of a tensor as a table. It reads only the cells that are shown.
class ElementModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `origin` numbers the first column and row. A slice of the same size keeps the view's place.
    void setSlice(const std::optional<TensorView>& view, const TensorSlice& slice, QPoint origin);
    void setEditable(bool editable) { isEditable_ = editable; }

    /// The cell's position on each of the tensor's axes.
    Sizes placeOf(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Emitted only for text that is valid for the element type.
    void elementEdited(const graft::Sizes& place, const QString& text);
    void refused(const QString& message);

private:
    /// -1 past the end of a wrapped vector.
    int64_t elementOf(const QModelIndex& index) const;

    mutable std::optional<ElementCache> elements_;
    TensorSlice slice_{.rows = 0, .columns = 0};
    QPoint origin_;
    bool isEditable_ = true;
};

} // namespace graft
