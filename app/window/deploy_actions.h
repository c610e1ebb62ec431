#pragma once

#include <QString>

#include <functional>

namespace graft {

class ActionSet;
class Docks;

/// The commands that measure, compare and prepare for deployment. `openFile` opens a model in a new tab.
void addDeployActions(ActionSet& actions, Docks& docks, const std::function<void(const QString& path)>& openFile);

} // namespace graft
