#pragma once

#include <QList>

class QAction;
class QMainWindow;
class QMenu;
class QPoint;

namespace graft {

class ActionSet;

/// The menu entries that have no fixed action id.
struct DynamicMenuEntries {
    QMenu* recentFiles;
    QList<QAction*> panelToggles;
    QList<QAction*> lessons;
};

/// Arranges the actions in the menu bar and the tool bar.
void buildMenus(QMainWindow& window, const ActionSet& actions, const DynamicMenuEntries& entries);

/// Shows the actions that apply to the selection.
void showContextMenu(QMainWindow& window, const ActionSet& actions, const QPoint& onScreen);

} // namespace graft
