#pragma once

#include "widgets/common/theme.h"

#include <QIcon>

namespace graft {

/// The line icon resources/icons/<name>.svg, in a color that follows the theme.
QIcon themedIcon(const char* name, QColor Theme::* color = &Theme::text);

/// A small square in the family's color.
QIcon familySwatch(Family family);

QIcon applicationIcon();

} // namespace graft
