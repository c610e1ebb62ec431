#pragma once

#include "model/explain/attribution_session.h"
#include "model/explain/explanation.h"

namespace graft {

/// What stands in for a hidden part. A picture's patch gets the picture's mean color.
struct StandIns {
    int64_t token = 0;
    /// One for each column of a table; empty for zeros.
    std::vector<double> columns{};
};

/// Hides each patch, token or column in turn. `start` has the class and its score.
Explanation occlude(AttributionSession& session, const SampleInputs& sample, const ExplainedParts& parts,
                    const StandIns& standIns, Explanation start, const Job& job);

} // namespace graft
