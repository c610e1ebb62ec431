#pragma once

#include "model/base/random.h"
#include "model/verify/sample.h"

namespace graft {

/// What is known of the model that hard inputs are made for.
struct HardInputPlan {
    /// Runs are cheap, so the rarer kinds are worth trying too.
    bool isThorough = false;
    /// No integer can become a size or a number of turns.
    bool takesHugeIntegers = false;
    /// Float inputs such as a speed, on which the size of the work may depend.
    std::vector<std::string> settings{};
    uint64_t seed = 0;
};

/// Inputs of the same sizes as `mild`, with the values on which formulas break: large, offset, tiny, whole, masked.
/// Each is handed over as soon as it is made, and none equals `mild`.
void forEachHardVariant(const NamedValues& mild, const HardInputPlan& plan,
                        const std::function<void(Sample::Kind, NamedValues)>& take);

/// With the floats at a tenth, but for masks and `settings`.
NamedValues withGentleSignals(const NamedValues& mild, const std::vector<std::string>& settings);

/// Turns each short vector of integers into ones with one of `sizes` among them, which may do for a shape.
NamedValues withGuessedShapes(NamedValues values, const Sizes& sizes, Random& random);

} // namespace graft
