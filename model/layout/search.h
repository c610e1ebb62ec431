#pragma once

#include "model/runtime/analysis.h"

namespace graft {

/// The nodes, inputs, outputs and initializers, in all graphs, that match every word of the query: by name, operator,
/// shape (8x64 or 8×64), type or attribute (axis=1). Exact matches of a name or an operator come first.
std::vector<ItemRef> searchModel(const Model& model, const TypeTable& types, const QString& query, const Task& task);

} // namespace graft
