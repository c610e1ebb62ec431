#include "widgets/panels/outline_model.h"

#include "model/base/text.h"
#include "model/layout/scopes.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"

#include <QFont>

namespace graft {
namespace {

/// Shorter groups are easier to read as a plain list, and for longer ones the tree would take too long to build.
constexpr int minRowsForScopes = 12;
constexpr int maxRowsForScopes = 30'000;

// An index's internal id holds its group, and its row in that group's tree.
int groupOfIndex(const QModelIndex& index) {
    return static_cast<int>(index.internalId() % OutlineModel::GroupCount);
}

int treeRowOfIndex(const QModelIndex& index) {
    return static_cast<int>(index.internalId() / OutlineModel::GroupCount);
}

} // namespace

struct OutlineModel::Entry {
    QString detail;
    QIcon icon;
    QString toolTip;
};

void OutlineModel::setDiagram(std::shared_ptr<const Diagram> diagram) {
    beginResetModel();
    diagram_ = std::move(diagram);
    inputs_.clear();
    trees_ = {};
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

std::vector<OutlineTree::Entry> OutlineModel::nodeEntries() const {
    std::vector<const Node*> nodes;
    std::ranges::transform(graph().nodes, std::back_inserter(nodes), &NodePtr::get);
    const Scopes scopes(nodes);
    std::vector<OutlineTree::Entry> entries;
    for (size_t i = 0; i < nodes.size(); ++i) {
        const std::string_view label = nodes[i]->label();
        OutlineTree::Entry& entry = entries.emplace_back();
        entry.name = label.find('/') == std::string_view::npos ? label : splitIntoScopes(label).name;
        for (const int scope : scopes.pathOf(static_cast<int>(i)))
            entry.scopes.push_back(scopes.scope(scope).name);
        // A leading slash makes a scope without a name.
        std::erase(entry.scopes, std::string_view());
        if (entry.scopes.empty())
            entry.name = label;
    }
    return entries;
}

const OutlineTree& OutlineModel::treeOf(int group) const {
    std::optional<OutlineTree>& tree = trees_.at(group);
    if (tree)
        return *tree;
    const int size = sizeOf(group);
    const bool hasScopes = size >= minRowsForScopes && size <= maxRowsForScopes;
    if (group == Nodes && hasScopes)
        return tree.emplace(nodeEntries(), u'/');
    std::vector<std::string> names;
    names.reserve(size);
    for (int entry = 0; entry < size; ++entry)
        names.emplace_back(group == Nodes ? std::string(graph().nodes[entry]->label()) : refAt(group, entry).name);
    std::vector<OutlineTree::Entry> entries;
    entries.reserve(size);
    for (const std::string& name : names)
        entries.push_back(hasScopes ? splitIntoScopes(name) : OutlineTree::Entry{{}, name});
    return tree.emplace(entries, u'.');
}

const OutlineTree::Row& OutlineModel::rowAt(const QModelIndex& index) const {
    return treeOf(groupOfIndex(index)).row(treeRowOfIndex(index));
}

QModelIndex OutlineModel::indexOfRow(int group, int row, int column) const {
    return createIndex(row == 0 ? group : treeOf(group).row(row).position, column,
                       static_cast<quintptr>(row) * GroupCount + group);
}

std::optional<ItemRef> OutlineModel::refOf(const QModelIndex& index) const {
    if (!index.isValid() || treeRowOfIndex(index) == 0 || rowAt(index).entry == OutlineTree::noEntry)
        return std::nullopt;
    return refAt(groupOfIndex(index), rowAt(index).entry);
}

QItemSelection OutlineModel::rowsOf(const ItemSet& items, int maxGroupSize) const {
    QItemSelection rows;
    for (int group = 0; diagram_ && !items.empty() && group < GroupCount; ++group) {
        const int size = sizeOf(group) <= maxGroupSize ? sizeOf(group) : 0;
        for (int entry = 0; entry < size; ++entry) {
            if (!items.contains(refAt(group, entry)))
                continue;
            const QModelIndex last = indexOfRow(group, treeOf(group).rowOfEntry(entry), Detail);
            const bool continuesRange =
                !rows.isEmpty() && rows.last().bottom() + 1 == last.row() && rows.last().parent() == last.parent();
            if (continuesRange)
                rows.last() = QItemSelectionRange(rows.last().topLeft(), last);
            else
                rows.select(last.siblingAtColumn(Name), last);
        }
    }
    return rows;
}

QString OutlineModel::pathOf(const QModelIndex& index) const {
    return treeRowOfIndex(index) == 0 ? toQString(groupOfIndex(index))
                                      : pathOf(index.parent()) + u'/' + rowAt(index).title;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return parent.isValid() ? indexOfRow(groupOfIndex(parent), rowAt(parent).children[row], column)
                            : indexOfRow(row, 0, column);
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || treeRowOfIndex(child) == 0)
        return {};
    return indexOfRow(groupOfIndex(child), rowAt(child).parent, Name);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return diagram_ ? GroupCount : 0;
    return parent.column() == Name ? static_cast<int>(rowAt(parent).children.size()) : 0;
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const {
    const bool isGroup = parent.isValid() && parent.column() == Name && treeRowOfIndex(parent) == 0;
    return isGroup ? sizeOf(groupOfIndex(parent)) > 0 : rowCount(parent) > 0;
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const bool isEntry = treeRowOfIndex(index) != 0 && rowAt(index).entry != OutlineTree::noEntry;
    return isEntry ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren : Qt::ItemIsEnabled;
}

OutlineModel::Entry OutlineModel::entryAt(const QModelIndex& index) const {
    const OutlineTree::Row& treeRow = rowAt(index);
    if (treeRow.entry == OutlineTree::noEntry)
        return {countText(treeRow.entryCount), {}, treeRow.title};
    const auto row = static_cast<size_t>(treeRow.entry);
    const auto valueEntry = [this](std::string_view name, const Type& type, const QIcon& icon) {
        return Entry{type.hasRank() ? shapeText(diagram_->dimensions.shortened(type).dims()) : typeNameText(type), icon,
                     toSingleLine(name) + u'\n' + typeText(type)};
    };
    switch (groupOfIndex(index)) {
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
        return {toSingleLine(node.opType), familySwatch(diagram_->familyOfNode(treeRow.entry)),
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
    if (treeRowOfIndex(index) == 0)
        return groupData(index, role);
    if (role == Qt::DisplayRole)
        return index.column() == Name ? rowAt(index).title : entryAt(index).detail;
    if (role == Qt::DecorationRole && index.column() == Name)
        return entryAt(index).icon;
    return role == Qt::ToolTipRole ? plainToolTip(entryAt(index).toolTip) : QVariant();
}

} // namespace graft
