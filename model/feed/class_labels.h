#pragma once

#include "model/feed/column_plan.h"
#include "model/graph/array.h"

namespace graft {

/// The first `rows` rows of a label, as [rows, elements]. Class names become numbers: in the order of `classes`, else
/// in the model's own, else in alphabetical order. One column of classes for a wider label becomes one-hot.
Array readLabels(const Table& table, const ColumnGroup& group, size_t rows, const Model& model, QStringList classes,
                 QStringList& notes);

} // namespace graft
