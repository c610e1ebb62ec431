#pragma once

#include "model/layout/diagram.h"

namespace graft {

/// Gathers inputs, and outputs, whose names differ only in a number, such as "past_key_values.*.key".
void groupTerminals(Diagram& diagram);

} // namespace graft
