#pragma once

#include "model/layout/card.h"

#include <QFont>

namespace graft {

/// The fonts of the graph. They are sized in its units and unhinted, so that text scales with the cards.
struct CanvasFonts {
    QFont title;
    QFont row;
    QFont label;
    CardFonts widths;
    FontWidths labelWidths;
};

/// The first call must be on the GUI thread.
const CanvasFonts& canvasFonts();

} // namespace graft
