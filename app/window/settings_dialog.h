#pragma once

class QWidget;

namespace graft {

class Preferences;

/// A choice takes effect, and is stored, as soon as it is made.
void showSettings(QWidget& window, Preferences& preferences);

} // namespace graft
