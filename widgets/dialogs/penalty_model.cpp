#include "widgets/dialogs/penalty_model.h"

#include "model/annotations/stored_weights.h"
#include "model/annotations/trainable.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/theme.h"

namespace graft {

void PenaltyModel::setTensors(const Model& model, const TypeTable& types, const Penalties& ticked) {
    beginResetModel();
    rows_.clear();
    std::map<std::string, Penalty> unlisted;
    for (const Penalty& penalty : ticked)
        unlisted[penalty.tensor] = penalty;
    const GraphPtr lifted = withConstantWeightsLifted(model).graph;
    const TensorNames trainable = trainableTensors(*lifted);
    for (const TensorPtr& tensor : lifted->initializers) {
        const auto given = unlisted.extract(tensor->name);
        if (isFloat(tensor->type))
            rows_.push_back({given ? given.mapped() : defaultPenalty(tensor->name), tensor->valueType(),
                             trainable.contains(tensor->name), !given.empty()});
    }
    std::ranges::stable_partition(rows_, &Row::isTrainable);
    for (const auto& [name, penalty] : unlisted) {
        if (const Type& type = types.typeOf(model.graph->id, name); isFloat(type.element))
            rows_.insert(rows_.begin(), {penalty, type, false, true});
    }
    endResetModel();
}

Penalties PenaltyModel::penalties() const {
    Penalties ticked;
    for (const Row& row : rows_) {
        if (row.isChecked)
            ticked.push_back(row.penalty);
    }
    return ticked;
}

int PenaltyModel::firstCheckedRow() const {
    const auto first = std::ranges::find_if(rows_, &Row::isChecked);
    return first == rows_.end() ? 0 : static_cast<int>(first - rows_.begin());
}

bool PenaltyModel::passesFilter(int row) const {
    return toQString(rows_[row].penalty.tensor).contains(filter_, Qt::CaseInsensitive);
}

void PenaltyModel::changeRows(const std::function<void(Row&)>& change) {
    for (int row = 0; row < rowCount(); ++row) {
        if (passesFilter(row))
            change(rows_[row]);
    }
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void PenaltyModel::checkTrainable() {
    changeRows([](Row& row) { row.isChecked = row.isChecked || row.isTrainable; });
}

void PenaltyModel::uncheckAll() {
    changeRows([](Row& row) { row.isChecked = false; });
}

void PenaltyModel::setAll(Column column, double coefficient) {
    changeRows([=](Row& row) { (column == L1 ? row.penalty.l1 : row.penalty.l2) = coefficient; });
}

int PenaltyModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int PenaltyModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PenaltyModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Tensor"), tr("Shape"), tr("L1 (α)"), tr("L2 (β)")}.value(section);
}

Qt::ItemFlags PenaltyModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == TensorName);
    flags.setFlag(Qt::ItemIsEditable, index.column() >= L1);
    return flags;
}

QVariant PenaltyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[index.row()];
    if (role == Qt::CheckStateRole && index.column() == TensorName)
        return row.isChecked ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ToolTipRole && index.column() <= TensorShape)
        return plainToolTip(toSingleLine(row.penalty.tensor) + u'\n' + typeText(row.type));
    if (role == Qt::ForegroundRole && index.column() != TensorName && (index.column() == TensorShape || !row.isChecked))
        return currentTheme().faintText;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return QStringList{toSingleLine(row.penalty.tensor), shapeText(row.type.dims()), exactNumberText(row.penalty.l1),
                       exactNumberText(row.penalty.l2)}
        .value(index.column());
}

bool PenaltyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid())
        return false;
    Row& row = rows_[index.row()];
    if (role == Qt::CheckStateRole) {
        row.isChecked = value.toInt() == Qt::Checked;
    } else if (role == Qt::EditRole && index.column() >= L1) {
        const std::optional<double> number = parseNumber(value.toString());
        if (!number || *number < 0) {
            emit refused(
                formatMessage(tr("'%1' was ignored: a coefficient must be a number of 0 or more."), value.toString()));
            return false;
        }
        double& coefficient = index.column() == L1 ? row.penalty.l1 : row.penalty.l2;
        // Merely tabbing through a cell must not tick its row.
        row.isChecked = row.isChecked || *number != coefficient;
        coefficient = *number;
    } else {
        return false;
    }
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(ColumnCount - 1));
    return true;
}

} // namespace graft
