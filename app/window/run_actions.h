#pragma once

class QWidget;

namespace graft {

class ActionSet;

/// Running, its inputs and outputs, and looking into a run.
void addRunActions(ActionSet& actions, QWidget& window);

} // namespace graft
