#pragma once

#include "model/explain/attribution_session.h"
#include "model/explain/explanation.h"

namespace graft {

/// Integrates along the way from an all-zero input, more finely where the gradient changes fast. `start` has the class.
Explanation integrateGradients(AttributionSession& session, const SampleInputs& sample, Explanation start,
                               const Job& job);

} // namespace graft
