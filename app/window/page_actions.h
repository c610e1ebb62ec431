#pragma once

namespace graft {

class ActionSet;
class Docks;

/// Saving, recipes and export.
void addFileActions(ActionSet& actions);
/// Undo, and the dialogs.
void addEditActions(ActionSet& actions, Docks& docks);
/// Zoom, folding, search and what the canvas shows.
void addViewActions(ActionSet& actions);

} // namespace graft
