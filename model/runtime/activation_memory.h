#pragma once

#include "model/runtime/cost.h"
#include "model/runtime/kv_cache.h"

namespace graft {

/// The most bytes that are in use at once, if the nodes run in order and each value is freed after its last use.
/// It leaves out the cache, the weights and what follows from weights alone. An If takes the branch that `cost` counts.
Estimate peakActivationBytes(const Model& model, const TypeTable& types, const DimSizes& sizes, const Cost& cost,
                             const KvCache& cache);

} // namespace graft
