#pragma once

#include "model/graph/model.h"
#include "model/graph/run_value.h"

#include <QStringList>

#include <span>

namespace graft {

// Bringing values into the type and the shape of an input. What does not fit is thrown as an Error.

/// The tensor that the input takes, inside any optional.
const Type& tensorTypeOf(const ValueInfo& input);

/// Converts the element type, and adds or drops axes of size 1, with a note for each.
RunValue convertedForInput(RunValue value, const ValueInfo& input, QStringList& notes);

/// The shape with so many elements, if the declared one leaves no doubt. Open dimensions but the last are taken as 1.
std::optional<Sizes> sizesHolding(std::span<const Dim> shape, int64_t count);

/// Reads "1, 2, 3", which fills the input's shape, or "[[1, 2], [3, 4]]", which has its own.
Array typedArray(const QString& text, const ValueInfo& input);

} // namespace graft
