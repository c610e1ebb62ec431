#pragma once

#include "model/ipc/helper_process.h"
#include "model/layout/band.h"

#include <unordered_map>

namespace graft {

/// Graphviz's answers, by the bytes of their requests.
using BandCache = std::unordered_map<std::string, Band::Reply>;

/// Has the layout helper place bands, each distinct one only once.
class BandPlacer {
public:
    BandPlacer(BandCache& cache, const Job& job) : cache_(&cache), job_(&job) {}

    /// Nothing if the band is too large for Graphviz to be quick, or if Graphviz fails or overruns on it.
    std::optional<Band::Reply> placeWithGraphviz(const Band& band);

    const Task& task() const { return job_->task; }
    int failureCount() const { return failures_; }
    /// Of the first failure.
    const QString& failureMessage() const { return failureMessage_; }

private:
    BandCache* cache_;
    const Job* job_;
    int failures_ = 0;
    QString failureMessage_;
};

/// Moves a row's boxes as near to `centres` as their order and widths allow.
void settleRow(const std::vector<float>& widths, double* centres);

/// A plain layered placement in linear time, which keeps every row's order.
Band::Reply placePlainly(const Band& band);

} // namespace graft
