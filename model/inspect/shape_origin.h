#pragma once

#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A few lines that explain a value's shape: its operator's rule applied to the actual input shapes, and the model
/// inputs that its named dimensions come from.
QStringList explainShape(const Model& model, const GraphIndex& index, const TypeTable& types, std::string_view value);

} // namespace graft
