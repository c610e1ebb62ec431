#pragma once

#include "model/inputs/input_settings.h"
#include "model/inputs/input_sizes.h"
#include "model/inputs/provenance.h"

namespace graft {

struct GeneratedValue {
    RunValue value;
    Provenance provenance;
};

/// Counts the elements that are about to be generated, and throws before there are too many.
class ElementBudget {
public:
    void claim(const ValueInfo& input, const Sizes& sizes);

private:
    int64_t claimed_ = 0;
};

/// A tensor of any type, whose elements come from their positions, in order.
RunValue filledTensor(DataType type, const Sizes& sizes, const Task& task,
                      const std::function<double(int64_t)>& element);

/// The values of a generator that the user has chosen. Whole numbers are rounded down.
GeneratedValue sampleFromSource(const ValueInfo& input, const Sizes& sizes, const InputSource& source, uint64_t seed,
                                const Task& task);

/// Random values that the graph takes: indices within their tables, an encoder's categories, standard normal floats.
GeneratedValue sampleValidValues(const InputProfile& profile, const InputSizes& sizes, const InputSettings& settings,
                                 const Task& task);

} // namespace graft
