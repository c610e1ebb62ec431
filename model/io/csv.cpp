#include "model/io/csv.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/io/table_text.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace graft {
namespace {

enum class NonFiniteNumbers { Refused, Allowed };

void setFromCell(Array& array, size_t index, const Table& table, size_t row, size_t column, NonFiniteNumbers specials) {
    const double number = table.numberAt(row, column);
    // Past 2^53 only the text has all the digits.
    if (array.type != DataType::String && std::isfinite(number) && (std::abs(number) < 0x1p53 || isFloat(array.type))) {
        setNumber(array, index, number);
        return;
    }
    const QString text = toQString(table.textAt(row, column));
    if (array.type == DataType::String) {
        setElement(array, index,
                   specials == NonFiniteNumbers::Allowed && text.startsWith(u'\'') ? text.sliced(1) : text);
    } else if (text.isEmpty()) {
        throw Error(Tr::tr("The cell is empty."));
    } else if (std::isfinite(number) || isComplex(array.type) ||
               (specials == NonFiniteNumbers::Allowed && !text.contains(u',') && !text.contains(u'.'))) {
        setElement(array, index, text);
    } else {
        const std::string bytes = text.toStdString();
        throw Error(std::isfinite(readNumber(bytes, '.').value_or(readNumber(bytes, ',').value_or(NAN)))
                        ? Tr::tr("'%1' uses a different decimal mark from the rest of the table.")
                        : Tr::tr("'%1' is not a number."),
                    toSingleLine(bytes, 40));
    }
}

Array readColumns(const Table& table, std::span<const size_t> columns, size_t rows, DataType type,
                  NonFiniteNumbers specials) {
    Array array = zeros(type, {static_cast<int64_t>(rows), std::ssize(columns)});
    size_t index = 0;
    for (size_t row = 0; row < rows; ++row) {
        for (const size_t column : columns) {
            try {
                if (const auto single = static_cast<float>(table.numberAt(row, column));
                    type == DataType::Float32 && std::isfinite(single))
                    std::memcpy(&array.bytes[index * sizeof single], &single, sizeof single);
                else
                    setFromCell(array, index, table, row, column, specials);
            } catch (const Error& error) {
                throw Error(QStringLiteral("%1: %2"), table.placeOf(row, column), error.message());
            }
            ++index;
        }
    }
    return array;
}

QString quotedCell(QString text) {
    // A spreadsheet would run it as a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r'").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

Array arrayOfColumns(const Table& table, std::span<const size_t> columns, size_t rows, DataType type) {
    return readColumns(table, columns, rows, type, NonFiniteNumbers::Refused);
}

Array decodeCsv(std::string_view bytes, DataType type) {
    TableFormat format;
    if (type == DataType::String || isComplex(type))
        format = {.hasHeader = false, .separator = guessSeparator(normalizedText(std::string(bytes)), false)};
    const Table table{std::string(bytes), format};
    std::vector<size_t> columns(table.columnCount());
    std::iota(columns.begin(), columns.end(), 0);
    return readColumns(table, columns, table.rowCount(), type, NonFiniteNumbers::Allowed);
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
