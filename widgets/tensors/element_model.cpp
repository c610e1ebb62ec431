#include "widgets/tensors/element_model.h"

#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/graph/array_edit.h"
#include "widgets/common/theme.h"

#include <cmath>

namespace graft {

void ElementModel::setSlice(const std::optional<TensorView>& view, const TensorSlice& slice, QPoint origin) {
    const bool keepsSize =
        view && elements_ && slice.rows == slice_.rows && slice.columns == slice_.columns && slice.rows > 0;
    if (!keepsSize)
        beginResetModel();
    elements_ = view ? std::optional(ElementCache(*view)) : std::nullopt;
    slice_ = slice;
    origin_ = origin;
    if (!keepsSize) {
        endResetModel();
        return;
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int ElementModel::rowCount(const QModelIndex& parent) const {
    return elements_ && !parent.isValid() ? static_cast<int>(slice_.rows) : 0;
}

int ElementModel::columnCount(const QModelIndex& parent) const {
    return elements_ && !parent.isValid() ? static_cast<int>(slice_.columns) : 0;
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || !elements_)
        return {};
    const bool isWrapped = elements_->view().dims().size() < 2;
    if (orientation == Qt::Vertical)
        return toQString(isWrapped ? slice_.indexAt(section, 0) : origin_.y() + section);
    return isWrapped ? (slice_.columns > 1 ? u'+' + toQString(section) : QString()) : toQString(origin_.x() + section);
}

Sizes ElementModel::placeOf(const QModelIndex& index) const {
    return indexAt(std::max<int64_t>(elementOf(index), 0), elements_->view().dims());
}

int64_t ElementModel::elementOf(const QModelIndex& index) const {
    const int64_t element = slice_.indexAt(index.row(), index.column());
    return index.isValid() && element < elements_->view().count() ? element : -1;
}

Qt::ItemFlags ElementModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = elementOf(index) < 0 ? Qt::NoItemFlags : QAbstractTableModel::flags(index);
    return flags.setFlag(Qt::ItemIsEditable, isEditable_ && flags);
}

QVariant ElementModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (elementOf(index) < 0 || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ForegroundRole))
        return {};
    try {
        const auto [page, position] = elements_->locate(elementOf(index));
        if (role != Qt::ForegroundRole)
            return role == Qt::DisplayRole || elements_->view().quantization ? page->textAt(position, 6)
                                                                             : exactTextAt(*page, position);
        const double number = page->type == DataType::String ? 1 : page->numberAt(position);
        return number == 0 ? currentTheme().faintText
                           : (std::isfinite(number) ? currentTheme().text : currentTheme().error);
    } catch (const Error& error) {
        qCDebug(lcModel, "Cannot read an element: %s", error.what());
        // The file has changed underneath; the live check says so.
        return role == Qt::DisplayRole ? QVariant("?") : QVariant();
    }
}

bool ElementModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    const TensorView& view = elements_->view();
    try {
        Array probe = zeros(view.quantization ? DataType::Float64 : view.reader->tensor().type, {1});
        setElement(probe, 0, value.toString());
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    emit elementEdited(placeOf(index), value.toString());
    return true;
}

} // namespace graft
