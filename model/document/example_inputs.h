#pragma once

#include "model/inputs/input_settings.h"

namespace graft {

/// What a bundled example, or a copy of one, runs on at first, so that it has something to show.
InputSettings inputsOfExample(const QString& path);

} // namespace graft
