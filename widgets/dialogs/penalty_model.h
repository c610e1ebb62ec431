#pragma once

#include "model/losses/loss_settings.h"
#include "model/runtime/analysis.h"

#include <QAbstractTableModel>

namespace graft {

/// The tensors that can take a penalty, each with a check box and two coefficients.
class PenaltyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TensorName, TensorShape, L1, L2, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Lists the float initializers, and any other values that `ticked` names.
    void setTensors(const Model& model, const TypeTable& types, const Penalties& ticked);
    Penalties penalties() const;
    /// The row of the first checked tensor, or 0.
    int firstCheckedRow() const;

    /// Limits the three calls below to the tensors whose names contain the text.
    void setFilter(const QString& text) { filter_ = text; }
    bool passesFilter(int row) const;
    void checkTrainable();
    void uncheckAll();
    /// Sets the column L1 or L2 of every row, and so of those that are checked later too.
    void setAll(Column column, double coefficient);

    /// The penalty that a tensor has before the user edits it.
    static Penalty defaultPenalty(std::string tensor) { return {std::move(tensor), 0, 0.01}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& message);

private:
    struct Row {
        Penalty penalty;
        Type type;
        bool isTrainable = false;
        bool isChecked = false;
    };

    void changeRows(const std::function<void(Row&)>& change);

    std::vector<Row> rows_;
    QString filter_;
};

} // namespace graft
