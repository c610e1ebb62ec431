#pragma once

#include "model/inputs/input_settings.h"
#include "model/inputs/random_values.h"

namespace graft {

/// All that the value of a derived input can follow from.
struct Derivation {
    const InputProfiles& profiles;
    const InputSizes& sizes;
    /// Those that there are so far. Masks must come before positions and lengths.
    const NamedValues& values;
    InputVariant variant;
    const Task& task;
};

/// The numbers by which a mask shows and hides a position.
struct MaskLevels {
    double shown = 1;
    double hidden = 0;
};

MaskLevels maskLevelsOf(const InputProfile& mask);

/// The value that the input's role calls for; nothing if that is a random one.
std::optional<GeneratedValue> deriveInput(const InputProfile& profile, const Derivation& from);

} // namespace graft
