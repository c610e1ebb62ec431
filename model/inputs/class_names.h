#pragma once

#include "model/graph/model.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// The names of the classes that a value scores: the user's, those that the model remembers or has in its metadata, or
/// those in a file beside it. Empty if there are none for that many classes. A `count` of 0 takes any number.
/// Throws an Error if the user's own file does not fit.
QStringList classNamesOf(const Model& model, const InputSettings& settings, const std::string& value, int64_t count);

} // namespace graft
