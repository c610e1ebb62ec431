#pragma once

#include "model/runtime/analysis.h"
#include "model/runtime/run.h"

#include <map>

namespace graft {

struct InputSettings {
    uint64_t seed = 0;
    /// Sizes for named dimensions. The others get small defaults.
    std::map<std::string, int64_t> dims;
};

/// Makes a valid value for each input that needs one: indices and labels in range, masks of ones, positive sample
/// weights, and standard normal floats. An input's values depend only on the seed, its name and its type.
NamedValues generateInputs(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job);

} // namespace graft
