#pragma once

#include "model/ipc/helper_process.h"
#include "model/layout/band.h"

#include <unordered_map>
#include <unordered_set>

namespace graft {

struct BandCache {
    /// Graphviz's answers, by the bytes of their requests.
    std::unordered_map<std::string, Band::Reply> answers;
    /// The hashes of the requests for which there was no time. They stay unasked, so that an edit moves nothing else.
    std::unordered_set<size_t> skipped;
};

/// Has the layout helper place bands, each distinct one only once.
class BandPlacer {
public:
    BandPlacer(BandCache& cache, const Job& job) : cache_(&cache), job_(&job) {}

    /// Nothing if Graphviz fails or overruns, or would not be quick: for a large band, or after very many new ones.
    std::optional<Band::Reply> placeWithGraphviz(const Band& band);

    const Task& task() const { return job_->task; }
    int failureCount() const { return failures_; }
    /// Of the first failure.
    const QString& failureMessage() const { return failureMessage_; }

private:
    BandCache* cache_;
    const Job* job_;
    size_t boxesAsked_ = 0;
    int failures_ = 0;
    QString failureMessage_;
};

} // namespace graft
