#pragma once

class QWidget;

namespace graft {

class ActionSet;

/// Saving, recipes and export.
void addFileActions(ActionSet& actions, QWidget& window);
/// Undo, and the dialogs.
void addEditActions(ActionSet& actions, QWidget& window);
/// Zoom, folding, search and what the canvas shows.
void addViewActions(ActionSet& actions);

} // namespace graft
