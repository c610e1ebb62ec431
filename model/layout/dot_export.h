#pragma once

#include "model/layout/graph_layout.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The picture's cards and wires in Graphviz's language, without positions, with unfolded blocks as clusters.
/// `fillOf` gives a family's color as "#rrggbb".
QByteArray toDot(const GraphLayout& graphLayout, const TypeTable& types, const std::function<QString(Family)>& fillOf);

/// What a wire is labeled with: the value's shape, or its type if it is no tensor; empty if nothing is known.
QString wireLabel(const Type& type);

} // namespace graft
