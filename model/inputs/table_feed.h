#pragma once

#include "model/inputs/feed.h"

namespace graft {

/// Keeps the last table that it read, for as long as its file stays the same. Throws an Error that names the file.
std::shared_ptr<const Table> openTable(const QString& path, const TableFormat& format, const Task& task);

/// What the settings' table gives to some of `inputs`. The table, its notes and its names go into the feed. Rows that
/// do not fill a fixed batch are left out, unless it `usesAllRows`.
std::vector<ColumnPtr> columnsOfTable(Feed& feed, const Model& model, const TypeTable& types,
                                      const std::vector<ValueInfo>& inputs, const InputSettings& settings,
                                      bool usesAllRows, const Task& task);
/// From an array of [rows, elements].
ColumnPtr columnOfRows(Array rows, const ValueInfo& input, const QString& origin);

/// A table that is all for one input, but for a label column that is too many.
Array readTableForInput(Feed& feed, const QString& path, const TableFormat& format, const Model& model,
                        const ValueInfo& input, const Task& task);

} // namespace graft
