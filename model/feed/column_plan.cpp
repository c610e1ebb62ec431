#include "model/feed/column_plan.h"

#include "model/feed/fitting.h"
#include "model/graph/error.h"

#include <cmath>
#include <numeric>

#include <set>

namespace graft {
namespace {

class ColumnPlanner {
public:
    ColumnPlanner(const Table& table, const Model& model, const std::vector<ValueInfo>& inputs, QStringList& notes)
        : table_(table), notes_(notes), free_(table.columnCount()) {
        std::iota(free_.begin(), free_.end(), 0);
        std::map<std::string, DataTerm> labels;
        for (const Loss& loss : readLossRecord(model).losses) {
            for (const DataTerm& term : loss.dataTerms) {
                labels[term.label] = term;
                weights_.insert(term.weight);
            }
        }
        for (const ValueInfo& input : inputs) {
            ColumnGroup& group = groups_.emplace_back(ColumnGroup{input});
            if (labels.contains(input.name))
                group.term = labels[input.name];
            group.isLabel = group.term || (labels.empty() && inputs.size() > 1 && isLabelName(toText(input.name)));
        }
    }

    std::vector<ColumnGroup> plan(const DataSource& choices) {
        for (const QString& title : choices.ignoredColumns)
            std::erase(free_, columnTitled(title));
        for (ColumnGroup& group : groups_) {
            const auto chosen = choices.columns.find(group.input.name);
            for (const QString& title : chosen == choices.columns.end() ? QStringList() : chosen->second)
                take(group, columnTitled(title));
        }
        for (ColumnGroup& group : groups_) {
            const std::optional<size_t> named =
                table_.hasHeader() ? table_.find(toText(group.input.name)) : std::nullopt;
            if (group.columns.empty() && named && std::ranges::count(free_, *named) > 0 &&
                (group.isLabel || rowWidthOf(tensorTypeOf(group.input)).value_or(1) == 1))
                take(group, *named);
        }
        takeLabelAndFeatures();
        std::erase_if(groups_, [](const ColumnGroup& group) { return group.columns.empty(); });
        if (groups_.empty())
            throw Error(Tr::tr("No column is left to feed an input."));
        if (!free_.empty())
            notes_ << fillIn(Tr::tr("Not used: %1."), titlesOf(free_));
        return std::move(groups_);
    }

private:
    static bool isLabelName(const QString& name) {
        return QStringList{"target", "label"}.contains(name.trimmed(), Qt::CaseInsensitive);
    }

    QString titlesOf(const std::vector<size_t>& columns) const {
        std::vector<std::string> titles;
        titles.reserve(columns.size());
        for (const size_t column : columns)
            titles.push_back(table_.titleOf(column).toStdString());
        return fillIn(Tr::tr("column(s) %1", nullptr, static_cast<int>(titles.size())), quotedList(titles));
    }

    size_t columnTitled(const QString& title) const {
        if (const std::optional<size_t> column = table_.find(title))
            return *column;
        std::vector<size_t> all(table_.columnCount());
        std::iota(all.begin(), all.end(), 0);
        throw Error(Tr::tr("It has no column '%1', only the %2."), title, titlesOf(all));
    }

    void take(ColumnGroup& group, size_t column) {
        group.columns.push_back(column);
        std::erase(free_, column);
    }

    /// Without a header, only the counting tells an index.
    void dropUnnamedIndex(int64_t features, bool hasLabel) {
        if (table_.hasHeader() || free_.empty() || table_.rowCount() < 3 || !table_.countsRows(free_.front()))
            return;
        if (std::ssize(free_) == features + 2) {
            notes_ << Tr::tr("Skipped the index column.");
            free_.erase(free_.begin());
        } else if (std::ssize(free_) == features + 1 && !hasLabel) {
            throw Error(
                Tr::tr("It has one column too many. The first may be an index, or the last a label: ignore one."));
        }
    }

    /// Columns of names or remarks, if the others are just as many as are needed.
    void dropRemarks(int64_t features, size_t target) {
        std::vector<size_t> kept;
        std::vector<size_t> texts;
        for (const size_t column : free_)
            (column != target && table_.holdsOnlyTexts(column) ? texts : kept).push_back(column);
        if (!texts.empty() && std::ssize(kept) == features + 1) {
            notes_ << fillIn(Tr::tr("Not used: %1."), titlesOf(texts));
            free_ = std::move(kept);
        }
    }

    void takeLabelAndFeatures() {
        ColumnGroup* label = nullptr;
        std::vector<ColumnGroup*> open;
        for (ColumnGroup& group : groups_) {
            if (group.columns.empty() && group.isLabel && !label)
                label = &group;
            else if (group.columns.empty() && !group.isLabel && !weights_.contains(group.input.name))
                open.push_back(&group);
        }
        // 0 where it is not known.
        const int64_t width = open.size() == 1 ? rowWidthOf(tensorTypeOf(open[0]->input)).value_or(0) : 0;
        const std::optional<size_t> target = namedTarget();
        if (width > 0 && target && tensorTypeOf(open[0]->input).element != DataType::String)
            dropRemarks(width, *target);
        if (width > 0 && !target)
            dropUnnamedIndex(width, label != nullptr);
        const int64_t spare = width > 0 ? std::ssize(free_) - width : 1;
        std::vector<size_t> skipped;
        if (label && target) {
            take(*label, *target);
        } else if (label && spare < 1) {
            notes_ << fillIn(Tr::tr("The table has no column left for '%1', so that is generated."),
                             oneLine(label->input.name));
        } else if (label && !free_.empty()) {
            const int64_t wanted = rowWidthOf(tensorTypeOf(label->input)).value_or(1);
            for (int64_t left = wanted <= spare ? wanted : 1; left > 0; --left)
                take(*label, *(free_.end() - left));
        } else if (target || (width > 0 && spare == 1 && std::ranges::none_of(groups_, &ColumnGroup::isLabel))) {
            skipped.push_back(target.value_or(free_.back()));
            std::erase(free_, skipped.front());
            requireNoOtherSpare(skipped.front(), target.has_value());
        }
        if (open.size() == 1)
            open[0]->columns = std::exchange(free_, {});
        else if (!open.empty() && !free_.empty())
            throw Error(Tr::tr("The inputs '%1' and '%2' have no column of their name. Say which columns feed them."),
                        oneLine(open[0]->input.name), oneLine(open[1]->input.name));
        free_.insert(free_.end(), skipped.begin(), skipped.end());
    }

    std::optional<size_t> namedTarget() const {
        std::vector<size_t> named;
        std::ranges::copy_if(free_, std::back_inserter(named),
                             [this](size_t column) { return isLabelName(table_.nameOf(column)); });
        if (named.size() > 1)
            throw Error(Tr::tr("The %1 may each be the label. Ignore one, or say which it is."), titlesOf(named));
        return named.empty() ? std::nullopt : std::optional(named.front());
    }

    /// With an id in front and no label, leaving out the last column would shift every feature.
    void requireNoOtherSpare(size_t skipped, bool isNamedTarget) const {
        if (!isNamedTarget && table_.hasHeader() && !free_.empty() && table_.rowCount() >= 3 &&
            table_.countsRows(free_.front()))
            throw Error(Tr::tr("It has one column too many. '%1' may be an index, or '%2' a label: ignore one."),
                        table_.titleOf(free_.front()), table_.titleOf(skipped));
    }

    const Table& table_;
    QStringList& notes_;
    std::vector<size_t> free_;
    std::set<std::string> weights_;
    std::vector<ColumnGroup> groups_;
};

} // namespace

std::optional<int64_t> rowWidthOf(const Type& type) {
    if (!type.hasRank())
        return std::nullopt;
    const Shape& shape = type.dims();
    // A vector of a fixed length is one sample, with no batch.
    const bool hasBatch = shape.size() > 1 || (shape.size() == 1 && !shape[0].isNumber());
    const std::optional<Sizes> sizes =
        fixedSizes(Type::tensor(type.element, Shape(shape.begin() + (hasBatch ? 1 : 0), shape.end())));
    return sizes ? elementCount(*sizes) : std::nullopt;
}

std::vector<ColumnGroup> planColumns(const Table& table, const Model& model, const std::vector<ValueInfo>& inputs,
                                     const DataSource& choices, QStringList& notes) {
    return ColumnPlanner(table, model, inputs, notes).plan(choices);
}

} // namespace graft
