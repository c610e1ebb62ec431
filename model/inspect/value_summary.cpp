#include "model/inspect/value_summary.h"

#include "model/base/text.h"

#include <QStringList>

#include <algorithm>

namespace graft {
namespace {

constexpr size_t shownRows = 16;
constexpr size_t shownColumns = 16;
constexpr int shownDigits = 5;

QStringList rowsOf(const Array& array) {
    const size_t count = array.size();
    const size_t width = array.dims.size() < 2 ? count : static_cast<size_t>(array.dims.back());
    QStringList rows;
    for (size_t first = 0; first < count && std::cmp_less(rows.size(), shownRows); first += width) {
        QStringList cells;
        for (size_t i = 0; i < std::min(width, shownColumns); ++i)
            cells << array.textAt(first + i, shownDigits);
        rows << cells.join(QStringLiteral(", ")) + (width > shownColumns ? QStringLiteral(", …") : QString());
    }
    if (width * shownRows < count)
        rows << QStringLiteral("…");
    return rows;
}

} // namespace

QString valueText(const RunValue& value, size_t limit) {
    if (value.kind == RunValue::Kind::Tensor)
        return value.array.leadingText(limit);
    if (value.kind == RunValue::Kind::Nothing)
        return Tr::tr("no value");
    const bool isMap = value.kind == RunValue::Kind::Map;
    const size_t count = isMap ? value.items.at(0).array.size() : value.items.size();
    QStringList parts;
    for (size_t i = 0; i < std::min(count, limit); ++i) {
        if (isMap)
            parts << value.items[0].array.textAt(i) + ": " + value.items.at(1).array.textAt(i, shownDigits);
        else
            parts << valueText(value.items[i], limit);
    }
    if (count > limit)
        parts << QStringLiteral("…");
    return formatMessage(isMap ? QStringLiteral("{%1}") : QStringLiteral("[%1]"),
                         parts.join(isMap ? QStringLiteral(", ") : QStringLiteral("; ")));
}

ValueSummary summarize(const RunValue& value) {
    ValueSummary summary;

    if (value.kind == RunValue::Kind::Tensor) {
        summary.shapeText = shapeText(value.array.dims);
        summary.rows = rowsOf(value.array);
    } else if (value.kind == RunValue::Kind::Sequence) {
        summary.shapeText = Tr::tr("%n item(s)", nullptr, static_cast<int>(value.items.size()));
        for (size_t i = 0; i < std::min(value.items.size(), shownRows); ++i)
            summary.rows << valueText(value.items[i], shownColumns);
    } else {
        summary.rows << valueText(value, shownColumns);
    }

    summary.statistics = statisticsOf(value);
    summary.statistics.measureSpread([&](const auto& visit) { forEachDataArray(value, visit); },
                                     isInteger(value.array.type) || value.array.type == DataType::Bool);
    return summary;
}

} // namespace graft
