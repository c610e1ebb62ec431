#include "model/io/table.h"

#include "model/base/error.h"
#include "model/io/table_header.h"
#include "model/io/table_text.h"

#include <QRegularExpression>
#include <QThread>

#include <cmath>
#include <future>

namespace graft {
namespace {

/// Titles and headers are looked for among so many rows.
constexpr size_t sampledRows = 200;

QString comparableTitle(const QString& title) {
    static const QRegularExpression gaps(QStringLiteral(R"([\s_-]+)"));
    return title.trimmed().toCaseFolded().replace(gaps, QStringLiteral("_"));
}

} // namespace

bool marksMissingValue(const QString& cell) {
    static const QStringList marks{"", "na", "n/a", "#n/a", "nan", "null", "none", "<na>", "?", "-", "–", "—", "\\n"};
    return marks.contains(cell, Qt::CaseInsensitive);
}

Table::Table(std::string bytes, const TableFormat& format, const Task& task)
    : text_(normalizedText(std::move(bytes), format.encoding)) {
    // Excel reads and writes such a first line.
    const bool namesSeparator = text_.starts_with("sep=") && text_.size() > 5 && text_[5] == '\n';
    separator_ = format.separator ? format.separator : (namesSeparator ? text_[4] : guessSeparator(text_, true));
    if (namesSeparator)
        text_.erase(0, 5);
    findRecords(task);
    findHeader(format.hasHeader);
    if (rows_.empty())
        throw Error(Tr::tr("It has no rows of values."));
    readNumbers(format.decimalMark ? format.decimalMark : findDecimalMark(), task);
    dropEdgeColumns();
}

Table::Cells Table::cellsOf(const Record& record) const {
    Cells cells;
    splitRecord(text_, record.start, separator_, cells);
    std::ranges::transform(cells, cells.begin(), bareCell);
    return cells;
}

void Table::findRecords(const Task& task) {
    const std::string_view text = text_;
    const std::string blanks{separator_, ' ', '\t', '"'};
    Cells cells;
    for (size_t at = 0, line = 1; at < text.size(); ++line) {
        std::string_view record = text.substr(at, text.find('\n', at) - at);
        const size_t firstLine = line;
        if (record.find('"') != record.npos) {
            record = text.substr(at, splitRecord(text, at, separator_, cells) - at);
            record.remove_suffix(record.ends_with('\n') ? 1 : 0);
            line += std::ranges::count(record, '\n');
        }
        if (record.find_first_not_of(blanks) != record.npos)
            rows_.push_back({at, firstLine});
        at += record.size() + 1;
        task.throwIfCancelled();
    }
    if (rows_.empty())
        throw Error(Tr::tr("It has no rows of values."));
}

void Table::findHeader(std::optional<bool> hasHeader) {
    std::vector<Cells> sample;
    for (size_t i = 0; i < std::min(rows_.size(), sampledRows); ++i)
        sample.push_back(cellsOf(rows_[i]));
    TableHeader header = guessTableHeader(sample, hasHeader);
    stride_ = header.columnCount;
    header_ = std::move(header.names);
    hasDoubtfulHeader_ = header.isDoubtful;
    if (header.titleRowCount > 0)
        notes_ << Tr::tr("Skipped %n line(s) above the table.", nullptr, static_cast<int>(header.titleRowCount));
    // Whatever stands below the header is data, and is refused there if it is none.
    const size_t firstDataRow = header.titleRowCount + (header_.isEmpty() ? 0 : 1);
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<ptrdiff_t>(firstDataRow));
}

char Table::findDecimalMark() const {
    const std::string_view body = std::string_view(text_).substr(rows_.front().start);
    const bool mayHoldCommas = body.find(separator_ == ',' ? '"' : ',') != body.npos;
    if (!mayHoldCommas && separator_ != ';')
        return '.';
    std::optional<std::pair<size_t, size_t>> doubt;
    for (size_t row = 0; row < rows_.size(); ++row) {
        const Cells cells = cellsOf(rows_[row]);
        for (size_t column = 0; column < cells.size(); ++column) {
            const std::optional<double> withPoint = readNumber(cells[column], '.');
            const std::optional<double> withComma = readNumber(cells[column], ',');
            if (withPoint.has_value() != withComma.has_value())
                return withPoint ? '.' : ',';
            if (!doubt && withPoint && std::isfinite(*withPoint) && withPoint != withComma)
                doubt = {row, column};
        }
    }
    // Only cells like 1.234 or 1,234 are left. Their mark is decimal if it is the usual one for the separator.
    const std::string cell = doubt ? textAt(doubt->first, doubt->second) : ".";
    const char mark = cell[cell.find_first_of(".,")];
    if (!doubt || mark == (separator_ == ';' ? ',' : '.'))
        return mark;
    throw Error(
        Tr::tr("%1: the mark in '%2' may be a decimal mark or a thousands separator. Specify the decimal mark."),
        placeOf(doubt->first, doubt->second), cell);
}

void Table::readNumbers(char decimalMark, const Task& task) {
    if (decimalMark == ',')
        notes_ << Tr::tr("The decimal mark is a comma.");
    // Each cell takes a letter, so a damaged file cannot ask for more than its size allows.
    if (rows_.size() * stride_ > 4 * text_.size() + 4096)
        throw Error(Tr::tr("Most lines have fewer cells than the first lines, which have %1."), stride_);
    numbers_.resize(rows_.size() * stride_);
    const size_t parts = std::clamp<size_t>(numbers_.size() / 100'000, 1, QThread::idealThreadCount());
    const auto startOf = [&](size_t part) { return rows_.size() * part / parts; };
    std::vector<std::future<void>> later;
    for (size_t part = 1; part < parts; ++part)
        later.push_back(std::async(std::launch::async, &Table::readRows, this, startOf(part), startOf(part + 1),
                                   decimalMark, std::cref(task)));
    readRows(0, startOf(1), decimalMark, task);
    for (std::future<void>& part : later)
        part.get();
    size_t kept = std::ranges::find(rows_, 0U, &Record::line) - rows_.begin();
    for (size_t row = kept; row < rows_.size(); ++row) {
        if (rows_[row].line == 0)
            continue;
        std::copy_n(&numbers_[row * stride_], stride_, &numbers_[kept * stride_]);
        rows_[kept++] = rows_[row];
    }
    rows_.resize(kept);
    width_ = stride_;
}

void Table::readRows(size_t first, size_t last, char decimalMark, const Task& task) {
    Cells cells;
    for (size_t row = first; row < last; ++row) {
        task.throwIfCancelled();
        if (first == 0 && row % 4096 == 0)
            task.reportProgress(static_cast<double>(row) / static_cast<double>(last));
        splitRecord(text_, rows_[row].start, separator_, cells);
        if (cells.size() != stride_ && !cells.empty() && cells.front().starts_with("# ")) {
            rows_[row].line = 0;
            continue;
        }
        while (cells.size() > stride_ && bareCell(cells.back()).empty())
            cells.pop_back();
        if (cells.size() != stride_)
            throw Error(
                Tr::tr("Line %1 has %n cell(s), and the other lines have %2.", nullptr, static_cast<int>(cells.size())),
                rows_[row].line, stride_);
        for (size_t column = 0; column < stride_; ++column)
            numbers_[row * stride_ + column] = readNumber(bareCell(cells[column]), decimalMark).value_or(NAN);
    }
}

void Table::dropEdgeColumns() {
    const auto isBlank = [this](size_t column) {
        for (size_t row = 0; row < rows_.size(); ++row) {
            if (!std::isnan(numberAt(row, column)) || !textAt(row, column).empty())
                return false;
        }
        return nameOf(column).isEmpty();
    };
    const auto dropFirst = [this] {
        ++firstColumn_;
        --width_;
        header_ = header_.mid(1);
    };
    while (width_ > 1 && isBlank(width_ - 1))
        header_ = header_.mid(0, static_cast<qsizetype>(--width_));
    while (width_ > 1 && isBlank(0))
        dropFirst();
    while (width_ > 1 && hasHeader() &&
           (nameOf(0).isEmpty() || nameOf(0).startsWith(u"Unnamed: 0") ||
            (comparableTitle(nameOf(0)) == u"index" && countsRows(0)))) {
        dropFirst();
        notes_ << Tr::tr("Skipped the index column.");
    }
}

QString Table::titleOf(size_t column) const {
    return nameOf(column).isEmpty() ? toQString(firstColumn_ + column + 1) : nameOf(column);
}

std::optional<size_t> Table::find(const QString& title) const {
    if (const qsizetype exact = title.isEmpty() ? -1 : header_.indexOf(title); exact >= 0)
        return exact;
    const QString wanted = comparableTitle(title);
    for (size_t column = 0; column < width_; ++column) {
        if (comparableTitle(titleOf(column)) == wanted)
            return column;
    }
    const size_t number = title.toULongLong();
    return number > firstColumn_ && number <= firstColumn_ + width_ ? std::optional(number - firstColumn_ - 1)
                                                                    : std::nullopt;
}

QStringList Table::rowAt(size_t row) const {
    QStringList texts;
    for (const std::string_view cell : cellsOf(rows_[row]))
        texts << toQString(cell).replace("\"\"", "\"");
    return texts.mid(static_cast<qsizetype>(firstColumn_), static_cast<qsizetype>(width_));
}

std::string Table::textAt(size_t row, size_t column) const {
    return toStdString(toQString(cellsOf(rows_[row]).at(firstColumn_ + column)).replace("\"\"", "\""));
}

std::string Table::indexAt(size_t row) const {
    return firstColumn_ == 0 ? std::string() : std::string(cellsOf(rows_[row]).at(firstColumn_ - 1));
}

QString Table::placeOf(size_t row, size_t column) const {
    const QString place = formatMessage(Tr::tr("Line %1, column %2"), rows_[row].line, firstColumn_ + column + 1);
    return nameOf(column).isEmpty() ? place
                                    : formatMessage("%1 (%2)", place, toSingleLine(nameOf(column).toStdString(), 40));
}

bool Table::holdsOnlyTexts(size_t column) const {
    for (size_t row = 0; row < rows_.size(); ++row) {
        if (!std::isnan(numberAt(row, column)))
            return false;
    }
    return true;
}

bool Table::countsRows(size_t column) const {
    const double first = rows_.empty() ? -1 : numberAt(0, column);
    for (size_t row = 0; row < rows_.size(); ++row) {
        if (numberAt(row, column) != first + static_cast<double>(row))
            return false;
    }
    return first == 0 || first == 1;
}

} // namespace graft
