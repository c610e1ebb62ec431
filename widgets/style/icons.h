#pragma once

#include "widgets/style/theme.h"

#include <QIcon>

namespace graft {

/// The line icon resources/icons/<name>.svg, in a colour that follows the theme.
QIcon themedIcon(const char* name, QColor Theme::* colour = &Theme::text);

/// A small square in the family's colour.
QIcon familySwatch(Family family);

QIcon applicationIcon();

} // namespace graft
