#pragma once

#include "model/base/task.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace graft {

/// What the user says of a table where Graft should not find it out by itself.
struct TableFormat {
    std::optional<bool> hasHeader{};
    /// 0 to find it out. A space stands for any run of spaces.
    char separator = 0;
    char decimalMark = 0;
    /// Such as "Shift_JIS"; empty for UTF-8. A byte-order mark overrules it.
    std::string encoding{};

    auto operator<=>(const TableFormat&) const = default;
};

/// A CSV or TSV file as people save it. Titles, empty rows and pandas' index are left out, with a note each.
class Table {
public:
    /// Throws an Error with the line for a row of another length, and for a number that could be read in two ways.
    Table(std::string bytes, const TableFormat& format, const Task& task = Task());

    size_t rowCount() const { return rows_.size(); }
    size_t columnCount() const { return width_; }
    bool hasHeader() const { return !header_.isEmpty(); }
    /// As the header has it; empty without one.
    QString nameOf(size_t column) const { return header_.value(static_cast<qsizetype>(column)); }
    /// Its name or, without one, its number in the file.
    QString titleOf(size_t column) const;
    /// By its name in any letter case, or by its number in the file.
    std::optional<size_t> find(const QString& title) const;

    /// NaN for a cell that holds no number.
    double numberAt(size_t row, size_t column) const { return numbers_[row * stride_ + firstColumn_ + column]; }
    QStringList rowAt(size_t row) const;
    std::string textAt(size_t row, size_t column) const;
    /// The row's cell in the index column that was skipped; empty if there is none.
    std::string indexAt(size_t row) const;
    size_t lineOf(size_t row) const { return rows_[row].line; }
    /// "Line 7, column 3 (age)", counted as an editor does.
    QString placeOf(size_t row, size_t column) const;
    bool holdsOnlyTexts(size_t column) const;
    /// Whether the column holds 0, 1, 2… or 1, 2, 3…
    bool countsRows(size_t column) const;

    const QStringList& notes() const { return notes_; }
    /// The first row is 0, 1, 2…, which may be data or pandas' column numbers. It was taken as data.
    bool hasDoubtfulHeader() const { return hasDoubtfulHeader_; }

private:
    struct Record {
        size_t start = 0;
        size_t line = 0;
    };
    using Cells = std::vector<std::string_view>;

    Cells cellsOf(const Record& record) const;
    void findRecords(const Task& task);
    void findHeader(std::optional<bool> hasHeader);

    char findDecimalMark() const;
    void readNumbers(char decimalMark, const Task& task);
    /// Marks the rows that are comments with the line 0.
    void readRows(size_t first, size_t last, char decimalMark, const Task& task);
    void dropEdgeColumns();

    std::string text_;
    char separator_ = ',';
    std::vector<Record> rows_;
    QStringList header_;
    /// The cells of a row in the file, of which `width_` from `firstColumn_` on are data.
    size_t stride_ = 0;
    size_t firstColumn_ = 0;
    size_t width_ = 0;
    std::vector<double> numbers_;
    QStringList notes_;
    bool hasDoubtfulHeader_ = false;
};

/// "NA", "null", "?" and the like, and an empty text.
bool marksMissingValue(const QString& cell);

} // namespace graft
