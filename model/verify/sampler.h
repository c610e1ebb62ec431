#pragma once

#include "model/verify/model_pair.h"
#include "model/verify/sample.h"
#include "model/verify/verdict.h"

namespace graft {

struct Samples {
    /// The inputs on which the original ran. The first are the user's, or the generator's own.
    std::vector<Sample> all;
    /// The message of the first run that failed.
    QString failure;
    /// That run was stopped, or ran out of memory.
    bool wasCutShort = false;
    /// The model is small enough for every check to be made on every sample.
    bool isLight = false;
    bool isTooSlowForHard = false;
    /// The position in `all` of the cheapest sample with ordinary inputs. The hard inputs are variants of it.
    size_t base = 0;
    /// How many samples the user's data has, and how many of them are in `all`.
    int64_t givenCount = 0;
    int64_t givenChecked = 0;
};

/// Runs the original on the user's inputs, on generated ones of several sizes, and on hard ones. Inputs on which it
/// fails are left out.
Samples sampleOriginal(const ModelPair& pair, const TypeTable& types, const VerifyOptions& options, const Job& job);

} // namespace graft
