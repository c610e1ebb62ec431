#pragma once

#include "model/graph/graph_index.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A few lines on where a value's shape comes from: its operator's rule, worked with the shapes at hand, and the inputs
/// that its named dimensions go back to.
QStringList explainShape(const Model& model, const GraphIndex& index, const TypeTable& types, std::string_view value);

} // namespace graft
