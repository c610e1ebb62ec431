#pragma once

#include "model/graph/run_value.h"
#include "model/graph/size_formula.h"
#include "model/inputs/input_roles.h"
#include "model/inputs/input_settings.h"

namespace graft {

/// Sizes for all inputs that agree with the given values, with each other and with the graph.
struct InputSizes {
    std::map<std::string, Sizes> ofInput{};
    DimSizes ofDim{};
    /// The tokens that the caches hold.
    int64_t pastLength = 0;
    QStringList notes{};

    /// Nothing if the dimension does not follow from the inputs'.
    std::optional<int64_t> sizeOf(const Dim& dim) const;
};

/// Labels that have no value or source are left out: they follow the value that they are compared with.
InputSizes planInputSizes(const InputProfiles& profiles, const NamedValues& given, const InputSettings& settings,
                          const Model& model, const TypeTable& types, const Job& job);

} // namespace graft
