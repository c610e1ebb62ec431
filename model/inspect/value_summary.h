#pragma once

#include "model/runtime/protocol.h"

#include <QStringList>

namespace graft {

/// What a panel shows of a value. It is made in the background, so that the GUI thread never walks the elements.
struct ValueSummary {
    /// The shape of a tensor, or the length of a sequence.
    QString shapeText;
    /// The first elements, a line for each row.
    QStringList rows;
    /// With the spread.
    ValueStatistics statistics;
};

ValueSummary summarize(const RunValue& value);

/// The value on one line, with at most `limit` elements at each level.
QString valueText(const RunValue& value, size_t limit);

} // namespace graft
