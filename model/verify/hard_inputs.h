#pragma once

#include "model/base/random.h"
#include "model/verify/sample.h"

namespace graft {

/// What is known about the model that decides which hard inputs to try.
struct HardInputPlan {
    /// Runs are cheap, so the rarer kinds are worth trying too.
    bool isThorough = false;
    /// No integer input can set a size or a loop count, so huge values cannot make a run endless.
    bool takesHugeIntegers = false;
    /// Float inputs that are settings, such as a speed. They are not changed, since they may set the amount of work.
    std::vector<std::string> settings{};
    uint64_t seed = 0;
};

/// Inputs of the same sizes as `mild`, with the values on which formulas break: large, offset, tiny, whole, masked.
/// Each is handed over as soon as it is made, and none equals `mild`.
void forEachHardVariant(const NamedValues& mild, const HardInputPlan& plan,
                        const std::function<void(Sample::Kind, NamedValues)>& take);

/// The same inputs with all floats divided by ten, except for masks and `settings`.
NamedValues withGentleSignals(const NamedValues& mild, const std::vector<std::string>& settings);

/// Guesses values for inputs that may be shapes: each short int64 vector becomes all 1, except for one element that is
/// drawn from `sizes`.
NamedValues withGuessedShapes(NamedValues values, const Sizes& sizes, Random& random);

} // namespace graft
