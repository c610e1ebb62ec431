#pragma once

class QWidget;

namespace graft {

class ActionSet;

/// Copying, deleting and the other edits of the selection.
void addSelectionActions(ActionSet& actions, QWidget& window);
/// Edits of the graph's inputs and outputs, and of the model as a whole.
void addInterfaceActions(ActionSet& actions, QWidget& window);
void addWeightActions(ActionSet& actions, QWidget& window);

} // namespace graft
