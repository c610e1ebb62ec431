#include "model/inspect/value_summary.h"

#include "model/base/text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

constexpr size_t shownRows = 16;
constexpr size_t shownColumns = 16;
constexpr int shownDigits = 5;

void forEachNumber(const RunValue& value, const auto& visit) {
    if (value.kind == RunValue::Kind::Tensor && value.array.type != DataType::String) {
        for (size_t i = 0, count = value.array.size(); i < count; ++i)
            visit(value.array.numberAt(i));
    }
    // A map's keys are labels, not data.
    for (size_t i = value.kind == RunValue::Kind::Map ? 1 : 0; i < value.items.size(); ++i)
        forEachNumber(value.items[i], visit);
}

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

Histogram Histogram::spanning(double min, double max, int64_t count, bool isWhole) {
    const double span = max - min;
    double bins = std::clamp(std::ceil(2 * std::sqrt(static_cast<double>(count))), 5.0, 48.0);
    Histogram histogram{min, span / bins, {}};
    if (span == 0 || (isWhole && span < 256)) {
        const double width = isWhole || min == 0 ? 1 : std::abs(min) / 10;
        histogram = {min - width / 2, width, {}};
        bins = span + 1;
    }
    if (!std::isfinite(histogram.binWidth) || histogram.binWidth <= 0)
        return {};
    histogram.counts.resize(static_cast<size_t>(bins));
    return histogram;
}

void Histogram::add(double number) {
    if (!counts.empty())
        ++counts[static_cast<size_t>(
            std::clamp((number - low) / binWidth, 0.0, static_cast<double>(counts.size() - 1)))];
}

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
    summary.type = typeOf(value);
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

    double sum = 0;
    summary.min = std::numeric_limits<double>::infinity();
    summary.max = -summary.min;
    forEachNumber(value, [&](double number) {
        ++summary.count;
        if (!std::isfinite(number)) {
            ++summary.notFinite;
            return;
        }
        sum += number;
        summary.min = std::min(summary.min, number);
        summary.max = std::max(summary.max, number);
    });
    if (summary.count > summary.notFinite) {
        summary.mean = sum / static_cast<double>(summary.count - summary.notFinite);
        summary.histogram = Histogram::spanning(summary.min, summary.max, summary.count - summary.notFinite,
                                                isInteger(value.array.type) || value.array.type == DataType::Bool);
        forEachNumber(value, [&](double number) {
            if (std::isfinite(number))
                summary.histogram.add(number);
        });
    }
    return summary;
}

} // namespace graft
