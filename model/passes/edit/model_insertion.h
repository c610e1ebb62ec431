#pragma once

#include "model/passes/graph_editor.h"

namespace graft {

/// For each input of an inserted model, the value of the edited graph that it is to read.
using InputBindings = std::map<std::string, std::string>;

/// Adds another model's nodes, weights and functions to the edited graph. Where names clash, those of the newcomer are
/// changed. Inputs that have no binding become inputs of the main graph. Returns the newcomer's graph under its new
/// names.
GraphPtr insertModel(GraphEditor& editor, const Model& newcomer, const InputBindings& bindings);

/// Inserts the fragment and finishes the edit. Its inputs read the values of the same names, where those exist.
PassResult pasteInto(GraphEditor& editor, const Model& fragment, const QString& title);

/// The option "file", which names the model to insert.
OptionSpec otherModelOption();

} // namespace graft
