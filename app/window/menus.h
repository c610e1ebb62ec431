#pragma once

class QMainWindow;
class QMenu;
class QPoint;

namespace graft {

class ActionSet;

/// Arranges the actions in the menu bar and the tool bar. `recent` becomes part of the File menu.
void buildMenus(QMainWindow& window, const ActionSet& actions, QMenu& recent);

/// What can be done with the selection.
void showContextMenu(QMainWindow& window, const ActionSet& actions, const QPoint& onScreen);

} // namespace graft
