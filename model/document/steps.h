#pragma once

#include "model/passes/pass.h"

namespace graft {

/// A step that works in `graph`, wherever in the model that lies.
Step stepIn(const Model& model, GraphId graph, const QString& pass, QJsonObject options = {});

/// The same, with the option "node" naming one of that graph's nodes.
Step stepOn(const Model& model, const ItemRef& node, const QString& pass, QJsonObject options = {});

/// Returns `hint`, changed if necessary so that no value of the model has that name.
QString unusedName(const Model& model, const std::string& hint);

} // namespace graft
