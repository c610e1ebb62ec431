#pragma once

#include "model/ipc/helper_process.h"
#include "model/runtime/cost.h"

namespace graft {

/// What one run of a model takes, at certain sizes of its inputs.
struct Workload {
    /// The chosen ones, and those that assumeSizes() has added.
    DimSizes sizes{};
    Cost cost{};
    /// After the run, with the new tokens in it. Absent if the model has no cache.
    std::optional<Estimate> kvCacheBytes{};
    Estimate peakActivationBytes = Estimate::atLeast(0);
};

/// Infers the shapes anew with the sizes as numbers, and runs nothing. Without shapes, its numbers are incomplete.
Workload measureWorkload(const Model& model, const DimSizes& chosen, const Job& job);

/// `number`, which shows the estimate's value, with "at least" before it if that is incomplete; or "unknown".
QString estimateText(const Estimate& estimate, const QString& number);
QString byteEstimateText(const Estimate& bytes);
/// Says what the total leaves out, and why. Empty if it is complete.
QString omissionsText(const Cost& cost);
/// "batch = 1, sequence = 128", for the names of the graph's inputs.
QString sizesText(const Graph& graph, const DimSizes& sizes);

} // namespace graft
