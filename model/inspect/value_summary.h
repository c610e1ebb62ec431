#pragma once

#include "model/runtime/protocol.h"

#include <QStringList>

namespace graft {

struct Histogram {
    double low = 0;
    double binWidth = 1;
    /// Empty if there is no finite number.
    std::vector<double> counts;

    /// Empty bins for `count` numbers from `min` to `max`; one for each value if they are few whole ones.
    static Histogram spanning(double min, double max, int64_t count, bool isWhole);
    /// Takes a finite number.
    void add(double number);
};

/// What a panel shows of a value, so that the GUI thread never walks its elements.
struct ValueSummary {
    Type type;
    /// The shape of a tensor, or the length of a sequence.
    QString shapeText;
    /// The first elements, a line for each row.
    QStringList rows;
    int64_t count = 0;
    int64_t notFinite = 0;
    double min = 0;
    double max = 0;
    double mean = 0;
    Histogram histogram;
};

ValueSummary summarize(const RunValue& value);

/// The value on one line, with at most `limit` elements at each level.
QString valueText(const RunValue& value, size_t limit);

} // namespace graft
