#include "model/inputs/table_feed.h"

#include "model/graph/array_edit.h"
#include "model/inputs/class_labels.h"
#include "model/inputs/input_conversion.h"
#include "model/io/atomic_file.h"
#include "model/io/csv.h"
#include "model/io/text_encoding.h"
#include "model/runtime/analysis.h"

#include <QFileInfo>

#include <mutex>
#include <numeric>

namespace graft {
namespace {

void requireSureHeader(const Table& table) {
    if (table.hasDoubtfulHeader())
        throw Error(Tr::tr(
            "The first row is 0, 1, 2…, which may be pandas' column numbers. Specify whether the table has a header."));
}

/// The rows that the input takes at a time; nothing for any number.
std::optional<int64_t> fixedBatchOf(const Type& type, size_t columns) {
    const Shape& shape = type.dims();
    if (!type.hasRank() || (!shape.empty() && !shape[0].isNumber()))
        return std::nullopt;
    return shape.size() > 1 || (shape.size() == 1 && columns == 1) ? shape[0].number() : 1;
}

/// `array` is [rows, columns], and becomes one batch of the input.
Array shapedFor(Array array, const ValueInfo& input) {
    const Type& type = tensorTypeOf(input);
    const Shape& shape = type.dims();
    if (!type.hasRank())
        return array;
    const bool hasBatch = shape.size() > 1 || (shape.size() == 1 && array.dims[1] == 1);
    std::optional<Sizes> sizes = sizesHolding(std::span(shape).subspan(hasBatch ? 1 : 0), array.dims[1]);
    const bool isClear =
        std::ranges::count_if(shape, std::not_fn(&Dim::isNumber)) <= (hasBatch && !shape[0].isNumber() ? 2 : 1);
    if (!sizes || !isClear || (!hasBatch && array.dims[0] != 1))
        throw Error(
            Tr::tr("The input '%1' takes %2, but each row has %n value(s).", nullptr, static_cast<int>(array.dims[1])),
            toSingleLine(input.name), typeText(type));
    if (hasBatch)
        sizes->insert(sizes->begin(), array.dims[0]);
    array.dims = *sizes;
    return array;
}

/// With the sizes that the user has set, but for the batch's.
ValueInfo withSizesSet(ValueInfo input, const std::map<std::string, int64_t>& dims) {
    for (size_t axis = 1; axis < input.type.dims().size(); ++axis) {
        if (const auto set = dims.find(input.type.dims()[axis].name); set != dims.end())
            (*input.type.shape)[axis] = Dim::of(set->second);
    }
    return input;
}

/// Empty unless each has a name that no other has.
QStringList namesOfColumns(const Table& table, const std::vector<size_t>& columns) {
    QStringList names;
    for (const size_t column : columns) {
        if (table.nameOf(column).isEmpty() || table.find(table.nameOf(column)) != column)
            return {};
        names << table.nameOf(column);
    }
    return names;
}

/// As [rows, columns]. The names that were used go into the feed.
Array readGroup(Feed& feed, const ColumnGroup& group, int64_t rows, const QStringList& chosenClasses) {
    const QStringList columns = namesOfColumns(*feed.table, group.columns);
    if (!group.isLabel) {
        if (!columns.isEmpty())
            feed.names.inputs[group.input.name] = columns;
        return arrayOfColumns(*feed.table, group.columns, rows, tensorTypeOf(group.input).element);
    }
    Labels labels = readLabels(*feed.table, group, rows, chosenClasses, feed.notes);
    feed.names.targets[group.target()] = {labels.classes, columns};
    return std::move(labels.array);
}

std::vector<ColumnPtr> readGroups(Feed& feed, const std::vector<ColumnGroup>& groups, const InputSettings& settings,
                                  bool usesAllRows) {
    const Table& table = *feed.table;
    auto rows = static_cast<int64_t>(table.rowCount());
    std::optional<int64_t> batch;
    for (const ColumnGroup& group : usesAllRows ? std::span<const ColumnGroup>() : groups) {
        const Type& type = tensorTypeOf(group.input);
        batch = batch ? batch : fixedBatchOf(type, group.columns.size());
        if (const auto set = type.dims().empty() ? settings.dims.end() : settings.dims.find(type.dims()[0].name);
            set != settings.dims.end())
            rows = std::min(rows, set->second);
    }
    if (batch && (*batch > rows || *batch == 0))
        throw Error(Tr::tr("The model takes %1 rows at a time, and the table has %2."), *batch, rows);
    rows -= batch ? rows % *batch : 0;
    if (std::cmp_less(rows, table.rowCount()))
        feed.notes << formatMessage(Tr::tr("Only the first %1 of %2 rows are used."), rows, table.rowCount());
    std::vector<ColumnPtr> columns;
    columns.reserve(groups.size());
    for (const ColumnGroup& group : groups)
        columns.push_back(columnOfRows(readGroup(feed, group, rows, settings.data.classes),
                                       withSizesSet(group.input, settings.dims),
                                       QFileInfo(settings.data.path).fileName()));
    return columns;
}

} // namespace

std::shared_ptr<const Table> openTable(const QString& path, const TableFormat& format, const Task& task) {
    static std::mutex guard;
    static std::tuple<QString, QString, TableFormat> lastKey;
    static std::shared_ptr<const Table> last;
    const std::tuple key(path, stampOfFiles({.data = {path}}), format);
    if (const std::lock_guard lock(guard); last && key == lastKey)
        return last;
    std::string bytes = readFileBytes(path);
    try {
        auto table = std::make_shared<const Table>(std::move(bytes), format, task);
        const std::lock_guard lock(guard);
        lastKey = key;
        return last = table;
    } catch (const EncodingError& error) {
        throw Error(
            Tr::tr("Cannot read %1. %2 Or choose its encoding. On the command line, --encoding takes a name such as "
                   "windows-1252, Shift_JIS, GBK, Big5, windows-949 or UTF-16LE."),
            path, error.message());
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read %1. %2"), path, error.message());
    }
}

ColumnPtr columnOfRows(Array rows, const ValueInfo& input, const QString& origin) {
    const std::optional<int64_t> batch = fixedBatchOf(tensorTypeOf(input), rows.dims.at(1));
    // A shape that does not fit is refused now, and not with the first batch.
    shapedFor({rows.type, {batch.value_or(1), rows.dims[1]}}, input);
    return std::make_shared<StoredColumn>(input.name, std::move(rows), batch, origin,
                                          [input](Array part) { return shapedFor(std::move(part), input); });
}

std::vector<ColumnPtr> columnsOfTable(Feed& feed, const Model& model, const TypeTable& types,
                                      const std::vector<ValueInfo>& inputs, const InputSettings& settings,
                                      bool usesAllRows, const Task& task) {
    feed.table = openTable(settings.data.path, settings.data.format, task);
    feed.notes += feed.table->notes();
    try {
        requireSureHeader(*feed.table);
        const std::vector<ColumnGroup> groups =
            planColumns(*feed.table, describeInputs(model, types, inputs, settings), settings.data, feed.notes);
        feed.inputOfColumn.resize(feed.table->columnCount());
        for (const ColumnGroup& group : groups) {
            for (const size_t column : group.columns)
                feed.inputOfColumn[column] = group.input.name;
        }
        return readGroups(feed, groups, settings, usesAllRows);
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot use %1. %2"), settings.data.path, error.message());
    }
}

Array readTableForInput(Feed& feed, const QString& path, const TableFormat& format, const Model& model,
                        const ValueInfo& input, const Task& task) {
    const std::shared_ptr<const Table> table = openTable(path, format, task);
    const Type& type = tensorTypeOf(input);
    feed.notes += table->notes();
    try {
        requireSureHeader(*table);
        const QStringList knownColumns = readDataRecord(model).inputs[input.name];
        std::vector<size_t> columns(table->columnCount());
        std::iota(columns.begin(), columns.end(), 0);
        const std::optional<Sizes> sizes = fixedSizes(type);
        // A table of exactly the input's elements may have its lines broken anywhere.
        const bool isWhole = sizes && elementCount(*sizes) == static_cast<int64_t>(table->rowCount() * columns.size());
        if (!isWhole || (!knownColumns.isEmpty() && table->hasHeader())) {
            // The whole table is for this input, even if that is a label.
            columns = planColumns(*table, {{.input = input, .known = {.columns = knownColumns}}}, {}, feed.notes)
                          .front()
                          .columns;
        }
        if (const QStringList names = namesOfColumns(*table, columns); !names.isEmpty())
            feed.names.inputs[input.name] = names;
        Array array = arrayOfColumns(*table, columns, table->rowCount(), type.element);
        if (!isWhole || std::cmp_not_equal(columns.size(), table->columnCount()))
            return shapedFor(std::move(array), input);
        array.dims = *sizes;
        return array;
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot use %1. %2"), path, error.message());
    }
}

} // namespace graft
