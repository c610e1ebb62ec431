#pragma once

namespace graft {

class ActionSet;
class Docks;

/// Running, its inputs and outputs, and looking into a run.
void addRunActions(ActionSet& actions, Docks& docks);

} // namespace graft
