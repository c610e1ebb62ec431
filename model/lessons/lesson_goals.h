#pragma once

#include "model/lessons/lesson.h"

namespace graft {

class Document;

/// The document must have its model.
bool isReached(const Goal& goal, Document& document);

} // namespace graft
