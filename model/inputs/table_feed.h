#pragma once

#include "model/inputs/feed.h"

namespace graft {

/// Keeps the last table that it read, for as long as its file stays the same. Throws an Error that names the file.
std::shared_ptr<const Table> openTable(const QString& path, const TableFormat& format, const Task& task);

/// Adds the values that the settings' table gives to some of `inputs`.
void feedFromTable(Feed& feed, const Model& model, const TypeTable& types, const std::vector<ValueInfo>& inputs,
                   const InputSettings& settings, const Task& task);

/// A table that is all for one input, but for a label column that is too many.
Array readTableForInput(Feed& feed, const QString& path, const TableFormat& format, const Model& model,
                        const ValueInfo& input, const Task& task);

} // namespace graft
