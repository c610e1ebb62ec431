#pragma once

#include "model/annotations/score.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The tensor that a loss on some value would score.
struct LossTarget {
    /// The value itself or, for a ZipMap's output, the tensor behind it.
    std::string value;
    Type type;
    bool isBehindZipMap = false;
};

/// Throws if the main graph has no such value. The type may be anything, also unknown.
LossTarget findLossTarget(const Model& model, const TypeTable& types, const std::string& name);

/// Why no loss can be put on the target; empty if one can. A type that is not known yet is no reason.
QString whyNotScorable(const LossTarget& target);

/// Why this score does not fit the target's shape; empty if it does.
QString whyNotApplicable(Score score, const LossTarget& target);

/// The outputs that a loss can be added to: Graft's own, and others that hold one float.
std::vector<std::string> extensibleLosses(const Model& model, const TypeTable& types);

} // namespace graft
