#pragma once

#include "model/graph/model.h"

#include <QStringList>

namespace graft {

// How a step names a graph or a node, in terms that still hold in the next export of the model.

/// Empty for the main graph. Each subgraph adds its node's key and the attribute's name; a function's body starts with
/// "function:<domain>.<name>".
QStringList pathOf(const Model& model, GraphId graph);
/// Throws if there is no such graph.
GraphId graphAt(const Model& model, const QStringList& path);

/// The node's first output or, if that does not tell it from the others, "#<position>".
QString keyOf(const Graph& graph, const Node& node);
/// Also takes a node's name. Throws if there is no such node.
NodePtr nodeWithKey(const Graph& graph, const QString& key);

/// The graph, and then those around it whose values it can read.
std::vector<const Graph*> scopesOf(const Model& model, GraphId graph);
/// The function that the graph is the body of or lies in; null for none.
const Function* functionAround(const Model& model, GraphId graph);
const Opsets& opsetsAt(const Model& model, GraphId graph);

} // namespace graft
