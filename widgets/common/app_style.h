#pragma once

class QStyle;

namespace graft {

/// Fusion with roomier rows and Graft's own icons.
QStyle* createAppStyle();

} // namespace graft
