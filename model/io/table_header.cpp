#include "model/io/table_header.h"

#include "model/base/text.h"
#include "model/io/table.h"
#include "model/io/table_text.h"

#include <algorithm>
#include <string>

namespace graft {
namespace {

using TableRow = std::vector<std::string_view>;
using TableRows = std::span<const TableRow>;

/// NumPy's savetxt begins its header and its comments so.
constexpr std::string_view commentPrefix = "# ";

/// The decimal mark is not known yet.
bool isNumberInAnyForm(std::string_view cell) {
    return readNumber(cell, '.') || readNumber(cell, ',');
}

/// What a row of data is like.
struct DataRowPattern {
    size_t columnCount = 0;
    std::vector<size_t> numericColumns{};
};

DataRowPattern learnDataRowPattern(TableRows sample) {
    // Titles and names are at the top, so the later half is data.
    const TableRows body = sample.subspan(sample.size() / 2);
    // The most common length counts, so that a damaged row is the one that gets the blame.
    const auto rowsOfSameLength = [&](const TableRow& row) {
        return std::ranges::count(body, row.size(), &TableRow::size);
    };
    DataRowPattern pattern{std::ranges::max_element(body, {}, rowsOfSameLength)->size()};
    for (size_t column = 0; column < pattern.columnCount; ++column) {
        // One number is enough, since the other cells may be missing values.
        const auto hasNumber = [column](const TableRow& row) {
            return column < row.size() && isNumberInAnyForm(row[column]);
        };
        if (std::ranges::any_of(body, hasNumber))
            pattern.numericColumns.push_back(column);
    }
    return pattern;
}

bool looksLikeData(const TableRow& row, const DataRowPattern& pattern) {
    // In a table of texts, only its length tells a row from a title.
    if (pattern.numericColumns.empty())
        return row.size() == pattern.columnCount;
    if (!row.empty() && row.front().starts_with(commentPrefix))
        return false;
    const auto fitsColumn = [&](size_t column) {
        if (column >= row.size())
            return false;
        // A single column has no neighbors to show that "NA" is a missing value, and not its name.
        return isNumberInAnyForm(row[column]) ||
               (pattern.columnCount == 1 && marksMissingValue(toQString(row[column])));
    };
    // Half is enough: a first row with a bad cell is to be refused as data, and not to vanish as a header.
    const size_t fitting = std::ranges::count_if(pattern.numericColumns, fitsColumn);
    return 2 * fitting >= pattern.numericColumns.size();
}

bool looksLikeNames(const TableRow& row, size_t columnCount) {
    // R leaves out the name of its index column, and pandas leaves it empty.
    const bool lacksIndexName = row.size() + 1 == columnCount && row.size() > 1;
    if (row.size() != columnCount && !lacksIndexName)
        return false;
    const bool isIndexAndOneName = columnCount == 2 && row.front().empty();
    // A spreadsheet pads a title to the table's width with empty cells.
    const size_t filled = row.size() - std::ranges::count(row, std::string_view());
    return 2 * filled > columnCount || isIndexAndOneName;
}

std::optional<size_t> findNamesAmong(TableRows rowsAboveData, size_t columnCount) {
    std::optional<size_t> found;
    for (size_t i = 0; i < rowsAboveData.size(); ++i) {
        if (!looksLikeNames(rowsAboveData[i], columnCount))
            continue;
        found = i;
        // The first row of full length wins, so that bad data below it is reported and not skipped. With a single
        // column, every title has that length, so there the last one wins.
        if (columnCount > 1 && rowsAboveData[i].size() == columnCount)
            break;
    }
    return found;
}

/// pandas calls unnamed columns 0, 1, 2…, and such a header looks like data.
enum class ColumnNumbers { No, Perhaps, Yes };

ColumnNumbers holdsColumnNumbers(const TableRow& row, const TableRow& nextRow) {
    const bool hasIndexCell = row.front().empty();
    const size_t start = hasIndexCell ? 1 : 0;
    size_t end = start;
    while (end < row.size() && row[end] == std::to_string(end - start))
        ++end;
    const size_t numberCount = end - start;
    // A label column is often added by name: 0, 1, 2, target.
    const bool endsInName = end + 1 == row.size() && !isNumberInAnyForm(row.back());
    if (numberCount == 0 || (end < row.size() && !endsInName))
        return ColumnNumbers::No;
    // Data would have neither an empty index, nor a name above a number.
    if (hasIndexCell || (endsInName && numberCount > 1 && isNumberInAnyForm(nextRow.back())))
        return ColumnNumbers::Yes;
    // "0" and "0, 1" are too common as data to be worth a warning.
    return numberCount > 2 ? ColumnNumbers::Perhaps : ColumnNumbers::No;
}

QStringList columnNamesIn(const TableRow& row, size_t columnCount) {
    // A short row lacks the name of the index, which comes first.
    const size_t missing = columnCount - std::min(row.size(), columnCount);
    QStringList names;
    for (size_t column = 0; column < columnCount; ++column)
        names << (column < missing ? QString() : toQString(row[column - missing]).replace("\"\"", "\""));
    if (names.value(0).startsWith(toQString(commentPrefix)))
        names.first().remove(0, std::ssize(commentPrefix));
    return names;
}

} // namespace

TableHeader guessTableHeader(std::span<const std::vector<std::string_view>> sample, std::optional<bool> hasHeader) {
    const DataRowPattern pattern = learnDataRowPattern(sample);
    const auto isData = [&](const TableRow& row) { return looksLikeData(row, pattern); };
    const size_t firstLikeData = std::ranges::find_if(sample, isData) - sample.begin();

    TableHeader header{pattern.columnCount};
    std::optional<size_t> namesRow = findNamesAmong(sample.first(firstLikeData), pattern.columnCount);
    if (!namesRow && firstLikeData < sample.size()) {
        // The names may look like data themselves. In a table of texts they always do, and most such tables have them.
        bool holdsNames = hasHeader.value_or(pattern.numericColumns.empty());
        if (!hasHeader && !holdsNames && firstLikeData + 1 < sample.size()) {
            const ColumnNumbers numbers = holdsColumnNumbers(sample[firstLikeData], sample[firstLikeData + 1]);
            holdsNames = numbers == ColumnNumbers::Yes;
            header.isDoubtful = numbers == ColumnNumbers::Perhaps;
        }
        if (holdsNames)
            namesRow = firstLikeData;
    }
    header.titleRowCount = namesRow.value_or(firstLikeData);
    // If the user says that there is no header, the row that looks like one is the first of the data.
    if (namesRow && hasHeader.value_or(true))
        header.names = columnNamesIn(sample[*namesRow], pattern.columnCount);
    return header;
}

} // namespace graft
