#include "model/inputs/column_plan.h"

#include "model/base/error.h"
#include "model/inputs/class_names.h"
#include "model/inputs/input_conversion.h"

#include <cmath>
#include <numeric>

#include <QRegularExpression>
#include <set>
#include <unordered_set>

namespace graft {
namespace {

/// "Id", "row_id", "PassengerId", "No.".
bool isIdentifierName(const QString& name) {
    static const QRegularExpression pattern(
        QStringLiteral(R"((?i:(^|[\W_])(id|idx|index|key|no|nr|row|uuid)\.?$)|[a-z]I[dD]$|^#$)"));
    return pattern.match(name.trimmed()).hasMatch();
}

/// Not as sure as "target" or "label": a feature may have such a name too.
bool suggestsLabel(const QString& name) {
    static const QStringList names{"class",   "classes", "category", "labels",
                                   "targets", "outcome", "species",  "diagnosis"};
    return names.contains(name.trimmed(), Qt::CaseInsensitive);
}

bool holdsWholeNumbers(const Table& table, size_t column) {
    for (size_t row = 0; row < table.rowCount(); ++row) {
        if (table.numberAt(row, column) != std::floor(table.numberAt(row, column)))
            return false;
    }
    return true;
}

/// Whole numbers or texts, none of them twice.
bool tellsRowsApart(const Table& table, size_t column) {
    if (table.countsRows(column))
        return true;
    if (!holdsWholeNumbers(table, column) && !table.holdsOnlyTexts(column))
        return false;
    std::unordered_set<std::string> seen;
    for (size_t row = 0; row < table.rowCount(); ++row) {
        if (!seen.insert(table.textAt(row, column)).second)
            return false;
    }
    return true;
}

bool isLabelName(const QString& name) {
    return QStringList{"target", "label"}.contains(name.trimmed(), Qt::CaseInsensitive);
}

class ColumnPlanner {
public:
    ColumnPlanner(const Table& table, std::vector<ColumnGroup> groups, QStringList& notes)
        : table_(table), notes_(notes), free_(table.columnCount()), groups_(std::move(groups)) {
        std::iota(free_.begin(), free_.end(), 0);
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
            if (group.columns.empty() && table_.hasHeader())
                takeKnownColumns(group);
        }
        for (ColumnGroup& group : groups_) {
            const std::optional<size_t> named =
                table_.hasHeader() ? table_.find(toQString(group.input.name)) : std::nullopt;
            if (group.columns.empty() && named && std::ranges::count(free_, *named) > 0 &&
                (group.isLabel || rowWidthOf(tensorTypeOf(group.input)).value_or(1) == 1))
                take(group, *named);
        }
        takeLabelAndFeatures();
        std::erase_if(groups_, [](const ColumnGroup& group) { return group.columns.empty(); });
        if (groups_.empty())
            throw Error(Tr::tr("No column is left to feed an input."));
        if (!free_.empty())
            notes_ << formatMessage(Tr::tr("Not used: %1."), titlesOf(free_));
        return std::move(groups_);
    }

private:
    QString titlesOf(const std::vector<size_t>& columns) const {
        std::vector<std::string> titles;
        titles.reserve(columns.size());
        for (const size_t column : columns)
            titles.push_back(table_.titleOf(column).toStdString());
        return formatMessage(Tr::tr("column(s) %1", nullptr, static_cast<int>(titles.size())), quotedList(titles));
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

    /// Those that the model was trained with, wherever they stand now.
    void takeKnownColumns(ColumnGroup& group) {
        std::vector<size_t> found;
        std::vector<std::string> missing;
        for (const QString& name : group.known.columns) {
            const std::optional<size_t> column = table_.find(name);
            const bool isByNumber = column && name.toULongLong() > 0 && table_.nameOf(*column) != name;
            if (column && !isByNumber && std::ranges::count(free_, *column) > 0)
                found.push_back(*column);
            else
                missing.push_back(name.toStdString());
        }
        if (missing.empty()) {
            for (const size_t column : found)
                take(group, column);
        } else if (!found.empty()) {
            throw Error(Tr::tr("The model was trained with the column(s) %1 for '%2', which the table lacks. Rename "
                               "the columns, or choose them for that input.",
                               nullptr, static_cast<int>(missing.size())),
                        quotedList(missing), toSingleLine(group.input.name));
        } else if (!group.isLabel) {
            notes_ << formatMessage(
                Tr::tr("No column is named as in the model's training (%1), so '%2' takes them in the table's order."),
                quotedList(missing, 3), toSingleLine(group.input.name));
        }
    }

    /// Columns that only name the rows, if `needed` others are left without them.
    void dropIdentifiers(int64_t needed) {
        std::vector<size_t> kept;
        std::vector<size_t> identifiers;
        for (const size_t column : free_) {
            const bool isIdentifier = isIdentifierName(table_.nameOf(column)) && tellsRowsApart(table_, column);
            (isIdentifier ? identifiers : kept).push_back(column);
        }
        if (!identifiers.empty() && std::ssize(kept) >= needed) {
            notes_ << formatMessage(Tr::tr("Not used: %1."), titlesOf(identifiers));
            free_ = std::move(kept);
        }
    }

    /// Without a header, only the counting tells an index.
    void dropUnnamedIndex(int64_t features, bool hasLabel) {
        if (table_.hasHeader() || free_.empty() || table_.rowCount() < 3 || !table_.countsRows(free_.front()))
            return;
        if (std::ssize(free_) == features + 2) {
            notes_ << Tr::tr("Skipped the index column.");
            free_.erase(free_.begin());
        } else if (std::ssize(free_) == features + 1 && !hasLabel) {
            throw Error(Tr::tr("The table has one column too many. The first may be an index, or the last a label. "
                               "Ignore one of them."));
        }
    }

    /// Columns of names or remarks, if the others are just as many as are needed.
    void dropRemarks(int64_t features, size_t target) {
        std::vector<size_t> kept;
        std::vector<size_t> texts;
        for (const size_t column : free_)
            (column != target && table_.holdsOnlyTexts(column) ? texts : kept).push_back(column);
        if (!texts.empty() && std::ssize(kept) == features + 1) {
            notes_ << formatMessage(Tr::tr("Not used: %1."), titlesOf(texts));
            free_ = std::move(kept);
        }
    }

    void takeLabelAndFeatures() {
        ColumnGroup* label = nullptr;
        std::vector<ColumnGroup*> open;
        for (ColumnGroup& group : groups_) {
            if (group.columns.empty() && group.isLabel && !label)
                label = &group;
            else if (group.columns.empty() && !group.isLabel && !group.isSampleWeight)
                open.push_back(&group);
        }
        // 0 where it is not known.
        const int64_t width = open.size() == 1 ? rowWidthOf(tensorTypeOf(open[0]->input)).value_or(0) : 0;
        const std::optional<size_t> target = namedTarget();
        const bool endsWithLabel = !free_.empty() && isSurelyLabel(free_.back());
        if (width > 0 || open.empty())
            dropIdentifiers(width + (target || (endsWithLabel && !open.empty()) ? 1 : 0));
        if (width > 0 && target && tensorTypeOf(open[0]->input).element != DataType::String)
            dropRemarks(width, *target);
        if (width > 0 && !target)
            dropUnnamedIndex(width, label != nullptr);
        const int64_t spare = width > 0 ? std::ssize(free_) - width : 1;
        std::vector<size_t> skipped;
        if (label && target) {
            take(*label, *target);
        } else if (label && (spare < 1 || free_.empty())) {
            notes_ << formatMessage(Tr::tr("The table has no column for '%1', so it is generated."),
                                    toSingleLine(label->input.name));
        } else if (label) {
            requireLabelLast();
            const int64_t wanted = rowWidthOf(tensorTypeOf(label->input)).value_or(1);
            for (int64_t left = wanted <= spare ? wanted : 1; left > 0; --left)
                take(*label, *(free_.end() - left));
        } else if (target || (width > 0 && spare == 1 && std::ranges::none_of(groups_, &ColumnGroup::isLabel))) {
            if (!target) {
                requireLabelLast();
                requireNoOtherSpare();
            }
            skipped.push_back(target.value_or(free_.back()));
            std::erase(free_, skipped.front());
        }
        if (open.size() == 1)
            open[0]->columns = std::exchange(free_, {});
        else if (!open.empty() && !free_.empty())
            throw Error(
                Tr::tr("No columns are named like the inputs '%1' and '%2'. Choose the columns for each of them."),
                toSingleLine(open[0]->input.name), toSingleLine(open[1]->input.name));
        free_.insert(free_.end(), skipped.begin(), skipped.end());
    }

    std::optional<size_t> namedTarget() const {
        std::vector<size_t> named;
        std::ranges::copy_if(free_, std::back_inserter(named),
                             [this](size_t column) { return isLabelName(table_.nameOf(column)); });
        if (named.size() > 1)
            throw Error(Tr::tr("Any of the %1 may be the label. Choose the label column, or ignore one of them."),
                        titlesOf(named));
        return named.empty() ? std::nullopt : std::optional(named.front());
    }

    bool isSurelyLabel(size_t column) const {
        return suggestsLabel(table_.nameOf(column)) || table_.holdsOnlyTexts(column);
    }

    /// With the label further in front, taking the last column would feed the label as a feature.
    void requireLabelLast() const {
        if (isSurelyLabel(free_.back()))
            return;
        for (const size_t column : std::span(free_).first(free_.size() - 1)) {
            const bool isLeadingY = column == free_.front() && table_.nameOf(column).toLower() == u"y";
            if (isLeadingY || suggestsLabel(table_.nameOf(column)))
                throw Error(Tr::tr("Any of the %1 may be the label. Choose the label column, or ignore one of them."),
                            titlesOf({column, free_.back()}));
        }
    }

    /// With an id in front and no label, leaving out the last column would shift every feature.
    void requireNoOtherSpare() const {
        const size_t first = free_.front();
        const size_t last = free_.back();
        if (table_.rowCount() < 3 || isSurelyLabel(last))
            return;
        if (table_.countsRows(first) || (tellsRowsApart(table_, first) && !holdsWholeNumbers(table_, last)))
            throw Error(
                Tr::tr("The table has one column too many. '%1' may be an index, or '%2' a label. Ignore one of them."),
                table_.titleOf(first), table_.titleOf(last));
    }

    const Table& table_;
    QStringList& notes_;
    std::vector<size_t> free_;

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

std::set<std::string> labelInputsOf(const Model& model, const DataSource& data) {
    std::set<std::string> names = lossInputsOf(model);
    if (data.evaluated)
        names.insert(data.evaluated->label);
    return names;
}

std::vector<ColumnGroup> describeInputs(const Model& model, const TypeTable& types,
                                        const std::vector<ValueInfo>& inputs, const InputSettings& settings) {
    std::vector<DataTerm> terms;
    for (const Loss& loss : readLossRecord(model).losses)
        terms.insert(terms.end(), loss.dataTerms.begin(), loss.dataTerms.end());
    if (settings.data.evaluated)
        terms.push_back(*settings.data.evaluated);
    DataRecord record = readDataRecord(model);
    std::vector<ColumnGroup> groups;
    for (const ValueInfo& input : inputs) {
        ColumnGroup& group = groups.emplace_back(ColumnGroup{input});
        if (const auto term = std::ranges::find(terms, input.name, &DataTerm::label); term != terms.end()) {
            group.term = *term;
            group.classCount = term->classCount(types.typeOf(model.graph->id, term->scored));
        }
        group.isLabel = group.term || (std::ranges::all_of(terms, &std::string::empty, &DataTerm::label) &&
                                       model.graph->inputs.size() > 1 && isLabelName(toQString(input.name)));
        group.isSampleWeight = std::ranges::count(terms, input.name, &DataTerm::weight) > 0;
        group.known = group.isLabel ? targetNamesOf(model, record, group.target())
                                    : TargetNames{.columns = record.inputs[input.name]};
        if (group.classCount > 0 && group.known.classes.isEmpty())
            group.publishedClasses = classNamesOf(model, settings, group.target(), group.classCount);
    }
    return groups;
}

std::vector<ColumnGroup> planColumns(const Table& table, std::vector<ColumnGroup> groups, const DataSource& choices,
                                     QStringList& notes) {
    return ColumnPlanner(table, std::move(groups), notes).plan(choices);
}

} // namespace graft
