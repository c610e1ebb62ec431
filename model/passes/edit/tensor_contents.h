#pragma once

#include "model/passes/options.h"

namespace graft {

/// The options "fill", "value" and "seed". `withScale` offers to scale the elements that are there.
std::vector<OptionSpec> fillOptions(bool withScale);

/// An array filled as those options say, and rounded if the type is an integer. `present` gives the elements to scale.
Array filledArray(const Options& options, DataType type, const Sizes& dims, const Array& present = {});

} // namespace graft
