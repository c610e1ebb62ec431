#pragma once

#include "model/passes/options.h"

namespace graft {

/// The options "fill", "value" and "seed". `withScale` offers to scale the elements that are there.
std::vector<OptionSpec> fillOptions(bool withScale);

/// Real numbers in the type that is to hold them. `present` gives the elements to scale.
Array filledArray(const Options& options, DataType type, const Sizes& dims, const Array& present = {});

} // namespace graft
