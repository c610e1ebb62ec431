#include "model/layout/band_placer.h"
#include "model/base/logging.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace graft {
namespace {

constexpr std::chrono::milliseconds bandTimeout{2000};
/// After this many, Graphviz is taken to be broken, and the rest of the picture does not wait for it.
constexpr int maxFailures = 4;
constexpr size_t maxBoxes = 400;
constexpr size_t maxEdges = 700;
/// For one picture; about a third of a second. A count and not a time, so that a model always looks the same.
constexpr size_t maxBoxesAsked = 10'000;
/// dot keeps the distance between neighbors in 16 bits.
constexpr double widestRow = 60000;

} // namespace

std::optional<Band::Reply> BandPlacer::placeWithGraphviz(const Band& band) {
    size_t boxes = 0;
    for (const Band::Row& row : band.rows) {
        boxes += row.widths.size();
        if (std::accumulate(row.widths.begin(), row.widths.end(), 0.0) > widestRow)
            return std::nullopt;
    }
    if (boxes > maxBoxes || band.edges.size() > maxEdges)
        return std::nullopt;
    std::string key = ipc::pack(band);
    if (const auto known = cache_->answers.find(key); known != cache_->answers.end())
        return known->second;
    if (const size_t hash = std::hash<std::string>()(key);
        boxesAsked_ > maxBoxesAsked || cache_->skipped.contains(hash)) {
        cache_->skipped.insert(hash);
        return std::nullopt;
    }
    boxesAsked_ += boxes;
    if (failures_ >= maxFailures)
        return std::nullopt;
    try {
        Band::Reply centers = job_->helpers.layout.call(band, job_->task, bandTimeout);
        if (centers.size() != boxes || !std::ranges::all_of(centers, [](double x) { return std::isfinite(x); }))
            throw Error(Tr::tr("Graphviz could not lay out a part of the graph."));
        return cache_->answers[std::move(key)] = std::move(centers);
    } catch (const Error& error) {
        qCWarning(lcHelpers, "Graphviz did not place a band: %s", error.what());
        if (failures_++ == 0)
            failureMessage_ = error.message();
        return std::nullopt;
    }
}

} // namespace graft
