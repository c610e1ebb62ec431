#pragma once

#include "model/runtime/analysis.h"

namespace graft {

/// The axis of the classes, if a Softmax or a convolution's channels tell it.
std::optional<int64_t> classAxisInGraph(const Model& model, const TypeTable& types, const std::string& value);

} // namespace graft
