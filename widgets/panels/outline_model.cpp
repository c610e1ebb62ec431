#include "widgets/panels/outline_model.h"

#include "model/base/text.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"

#include <QFont>

namespace graft {
namespace {

/// The internal id of a group's own row; its children carry the group's number.
constexpr quintptr groupRowId = OutlineModel::GroupCount;

} // namespace

struct OutlineModel::Entry {
    QString name;
    QString detail;
    QIcon icon;
    QString toolTip;
};

void OutlineModel::setDiagram(std::shared_ptr<const Diagram> diagram) {
    beginResetModel();
    diagram_ = std::move(diagram);
    inputs_.clear();
    for (size_t i = 0; diagram_ && i < graph().inputs.size(); ++i) {
        const GraphIndex::Value* value = diagram_->index.find(graph().inputs[i].name);
        if (!diagram_->model->listsInitializersAsInputs() || !value || !value->isStored())
            inputs_.push_back(&graph().inputs[i]);
    }
    endResetModel();
}

int OutlineModel::sizeOf(int group) const {
    const std::array sizes{inputs_.size(), graph().outputs.size(),
                           graph().initializers.size() + graph().sparseInitializers.size(), graph().nodes.size()};
    return static_cast<int>(sizes.at(group));
}

ItemRef OutlineModel::refAt(int group, size_t row) const {
    using Kind = ItemRef::Kind;
    const size_t dense = graph().initializers.size();
    switch (group) {
    case Inputs:
        return ItemRef::ofValue(Kind::Input, graph().id, inputs_[row]->name);
    case Outputs:
        return ItemRef::ofValue(Kind::Output, graph().id, graph().outputs[row].name);
    case Initializers:
        return ItemRef::ofValue(Kind::Initializer, graph().id,
                                row < dense ? graph().initializers[row]->name
                                            : graph().sparseInitializers[row - dense].name());
    default:
        return ItemRef::ofNode(graph().id, graph().nodes[row]->id);
    }
}

std::optional<ItemRef> OutlineModel::refOf(const QModelIndex& index) const {
    if (!index.isValid() || index.internalId() == groupRowId)
        return std::nullopt;
    return refAt(static_cast<int>(index.internalId()), index.row());
}

QItemSelection OutlineModel::rowsOf(const ItemSet& items) const {
    QItemSelection rows;
    for (int group = 0; diagram_ && !items.empty() && group < GroupCount; ++group) {
        const int size = sizeOf(group);
        for (int row = 0, first = 0; row <= size; ++row) {
            if (row < size && items.contains(refAt(group, row)))
                continue;
            if (first < row)
                rows.select(createIndex(first, Name, group), createIndex(row - 1, Detail, group));
            first = row + 1;
        }
    }
    return rows;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.isValid() ? parent.row() : groupRowId)
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return child.isValid() && child.internalId() != groupRowId
               ? createIndex(static_cast<int>(child.internalId()), 0, groupRowId)
               : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return diagram_ ? GroupCount : 0;
    return parent.internalId() == groupRowId && parent.column() == 0 ? sizeOf(parent.row()) : 0;
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    return index.internalId() == groupRowId ? Qt::ItemIsEnabled
                                            : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
}

OutlineModel::Entry OutlineModel::entryAt(const QModelIndex& index) const {
    const auto row = static_cast<size_t>(index.row());
    const auto valueEntry = [](std::string_view name, const Type& type, const QIcon& icon) {
        return Entry{toSingleLine(name), type.hasRank() ? shapeText(type.dims()) : typeNameText(type), icon,
                     toSingleLine(name) + u'\n' + typeText(type)};
    };
    switch (index.internalId()) {
    case Inputs:
        return valueEntry(inputs_[row]->name, inputs_[row]->type, familySwatch(Family::Input));
    case Outputs:
        return valueEntry(graph().outputs[row].name, graph().outputs[row].type, familySwatch(Family::Output));
    case Initializers: {
        const size_t dense = graph().initializers.size();
        const std::string name = refAt(Initializers, row).name;
        const bool isTrainable = diagram_->trainable.contains(name);
        Entry entry = valueEntry(
            name,
            row < dense ? graph().initializers[row]->valueType() : graph().sparseInitializers[row - dense].valueType(),
            isTrainable ? themedIcon("trainable", &Theme::success) : themedIcon("frozen", &Theme::faintText));
        entry.toolTip += u'\n' + (isTrainable ? tr("Trainable") : tr("Not trainable"));
        return entry;
    }
    default: {
        const Node& node = *graph().nodes[row];
        return {toSingleLine(node.label()), toSingleLine(node.opType),
                familySwatch(diagram_->familyOfNode(index.row())),
                toSingleLine(node.label()) + u'\n' + toSingleLine(node.opType)};
    }
    }
}

QVariant OutlineModel::groupData(const QModelIndex& index, int role) const {
    const QStringList titles{tr("Inputs"), tr("Outputs"), tr("Initializers"), tr("Nodes")};
    if (role == Qt::DisplayRole)
        return index.column() == Name ? titles[index.row()] : countText(sizeOf(index.row()));
    if (role == Qt::FontRole && index.column() == Name)
        return boldFont();
    return {};
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (index.column() == Detail && role == Qt::ForegroundRole)
        return currentTheme().faintText;
    if (index.column() == Detail && role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (index.internalId() == groupRowId)
        return groupData(index, role);
    if (role == Qt::DisplayRole)
        return index.column() == Name ? entryAt(index).name : entryAt(index).detail;
    if (role == Qt::DecorationRole && index.column() == Name)
        return entryAt(index).icon;
    return role == Qt::ToolTipRole ? plainToolTip(entryAt(index).toolTip) : QVariant();
}

} // namespace graft
