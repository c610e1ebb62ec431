#pragma once

#include "model/passes/graph_editor.h"

namespace graft {

// Shared by the passes that add or change a graph's inputs and weights.

/// The options "name" and "shape".
OptionSpec valueNameOption();
OptionSpec shapeOption();
/// The options "node" and "slot", which choose a node's input that is to read a new value.
OptionSpec readerOption();
OptionSpec readerSlotOption();

/// The option "shape", if it is given.
std::optional<Shape> givenShape(const Options& options);

/// The sizes for a weight of this type. Throws if a dimension is not a number.
Sizes requireFixedSizes(const Type& type, const std::string& name);

/// Connects a new value to the reader that the options choose, if any, and finishes the edit. `title` has a %1 for
/// the value's name.
PassResult finishNewValue(GraphEditor& editor, const Options& options, const std::string& name, const QString& title);

} // namespace graft
