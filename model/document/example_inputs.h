#pragma once

#include "model/inputs/input_settings.h"

namespace graft {

/// What a bundled example runs on at first, so that it has something to show. Nothing for any other path.
InputSettings inputsOfExample(const QString& path);

} // namespace graft
