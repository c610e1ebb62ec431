#include "model/io/csv.h"

#include "model/graph/array_edit.h"
#include "model/graph/error.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace graft {
namespace {

struct CsvRow {
    int line;
    QStringList cells;
};

std::vector<CsvRow> splitCsv(const QString& text, QChar separator) {
    std::vector<CsvRow> rows;
    CsvRow row{1, {QString()}};
    bool isQuoted = false;
    for (qsizetype i = 0, line = 1; i <= text.size(); ++i) {
        const QChar letter = i < text.size() ? text[i] : u'\n';
        line += letter == u'\n' ? 1 : 0;
        if (letter == u'"' && isQuoted && QStringView(text).sliced(i).startsWith(u"\"\"")) {
            row.cells.last() += text[++i];
        } else if (letter == u'"') {
            isQuoted = !isQuoted;
        } else if ((isQuoted && i < text.size()) || (letter != separator && letter != u'\n')) {
            row.cells.last() += letter;
        } else if (letter == separator) {
            row.cells << QString();
        } else {
            if (separator == u' ')
                row.cells.removeAll(QString());
            if (!row.cells.join(QString()).trimmed().isEmpty())
                rows.push_back(std::move(row));
            row = {static_cast<int>(line), {QString()}};
        }
    }
    return rows;
}

/// From the last line, which is neither a title nor a header.
QChar separatorOf(const QString& text, bool holdsNumbers) {
    static const QRegularExpression quoted(R"("[^"]*")");
    const QString last = text.trimmed().section(u'\n', -1).remove(quoted);
    for (const char16_t candidate : {u'\t', u';', u',', u'|'}) {
        if (last.contains(candidate))
            return candidate;
    }
    return holdsNumbers && last.contains(u' ') ? u' ' : u',';
}

bool readsAsNumber(const QString& cell) {
    Array probe = zeros(DataType::Complex128, {1});
    try {
        setElement(probe, 0, cell);
    } catch (const Error&) {
        return cell.trimmed().compare(u"true", Qt::CaseInsensitive) == 0 ||
               cell.trimmed().compare(u"false", Qt::CaseInsensitive) == 0;
    }
    return true;
}

void dropLabels(std::vector<CsvRow>& rows) {
    // pandas leaves the corner above its index empty, and numbers the columns.
    const auto isHeading = [](const CsvRow& row) {
        return std::ranges::none_of(row.cells, readsAsNumber) || row.cells.first().startsWith(u'#');
    };
    const auto countsUp = [](auto first, auto last) {
        return std::all_of(first, last, [number = 0](const CsvRow& row) mutable {
            return row.cells.first().trimmed() == toText(number++);
        });
    };
    auto firstData = std::ranges::find_if_not(rows, isHeading);
    if (firstData != rows.end() && firstData + 1 != rows.end() && firstData->cells.first().isEmpty() &&
        countsUp(firstData + 1, rows.end()))
        ++firstData;
    const bool hasIndex =
        firstData != rows.begin() && (firstData - 1)->cells.first().isEmpty() && countsUp(firstData, rows.end());
    rows.erase(rows.begin(), firstData);
    for (size_t i = 0; hasIndex && i < rows.size(); ++i)
        rows[i].cells.removeFirst();
}

QString quotedCell(QString text) {
    // A spreadsheet would run it as a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r'").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

QString decodedText(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const bool looksWide = bytes.size() > 1 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const QStringConverter::Encoding guess =
        !looksWide ? QStringConverter::Utf8
                   : (bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE);
    return QStringDecoder(QStringConverter::encodingForData(view).value_or(guess)).decode(view);
}

Array decodeCsv(std::string_view bytes, DataType type) {
    const bool holdsNumbers = type != DataType::String;
    const QString text = decodedText(bytes).replace("\r\n", "\n").replace(u'\r', u'\n');
    std::vector<CsvRow> rows = splitCsv(text, separatorOf(text, holdsNumbers));
    if (holdsNumbers)
        dropLabels(rows);
    if (rows.empty())
        throw Error(Tr::tr("It has no rows of values."));
    if (std::ranges::all_of(
            rows, [](const CsvRow& row) { return row.cells.size() > 1 && row.cells.last().trimmed().isEmpty(); })) {
        for (CsvRow& row : rows)
            row.cells.removeLast();
    }
    const qsizetype width = rows.front().cells.size();
    Array array = zeros(type, {std::ssize(rows), width});
    size_t index = 0;
    for (const CsvRow& row : rows) {
        if (row.cells.size() != width)
            throw Error(Tr::tr("Line %1 has %2 cells, and line %3 has %4."), row.line, row.cells.size(),
                        rows.front().line, width);
        for (qsizetype column = 0; column < width; ++column) {
            try {
                const QString& cell = row.cells[column];
                setElement(array, index++, !holdsNumbers && cell.startsWith(u'\'') ? cell.sliced(1) : cell);
            } catch (const Error& error) {
                throw Error(Tr::tr("Line %1, column %2: %3"), row.line, column + 1, error.message());
            }
        }
    }
    return array;
}

std::string encodeCsv(const Array& array) {
    const size_t width = array.dims.size() < 2 ? 1 : static_cast<size_t>(array.dims.back());
    std::string text;
    for (size_t i = 0, count = array.size(); i < count; ++i) {
        const QString cell = exactTextAt(array, i);
        text += (array.type == DataType::String ? quotedCell(cell) : cell).toStdString() +
                ((i + 1) % width == 0 ? '\n' : ',');
    }
    return text;
}

} // namespace graft
