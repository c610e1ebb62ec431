#pragma once

#include "model/graph/graph_index.h"
#include "model/passes/pass.h"

namespace graft {

/// A step that works in `graph`, wherever in the model that lies.
Step stepIn(const Model& model, GraphId graph, const QString& pass, QJsonObject options = {});

/// The same, with the option "node" naming one of that graph's nodes.
Step stepOn(const Model& model, const ItemRef& node, const QString& pass, QJsonObject options = {});

/// The names by which a step means those nodes.
std::vector<std::string> keysOf(const GraphIndex& index, const std::vector<const Node*>& nodes);

/// The value of an option that takes one name, or a list to repeat the pass for.
QJsonValue oneOrAll(const std::vector<std::string>& names);

/// Returns `hint`, changed if necessary so that no value of the model has that name.
QString unusedName(const Model& model, const std::string& hint);

} // namespace graft
