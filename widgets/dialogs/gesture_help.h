#pragma once

class QWidget;

namespace graft {

/// Lists the canvas's gestures, which no menu shows.
void showGestureHelp(QWidget& parent);

} // namespace graft
