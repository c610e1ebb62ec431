#pragma once

namespace graft {

class ActionSet;

/// Copying, deleting and the other edits of the selection.
void addSelectionActions(ActionSet& actions);
void addManyNodeActions(ActionSet& actions);
/// Edits of the graph's inputs and outputs, and of the model as a whole.
void addInterfaceActions(ActionSet& actions);
void addWeightActions(ActionSet& actions);

} // namespace graft
