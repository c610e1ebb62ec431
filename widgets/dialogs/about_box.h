#pragma once

class QWidget;

namespace graft {

void showAbout(QWidget& parent);

} // namespace graft
