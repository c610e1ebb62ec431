#include "model/layout/band_placer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace graft {
namespace {

constexpr std::chrono::milliseconds bandTimeout{2000};
/// After this many, Graphviz is taken to be broken, and the rest of the picture does not wait for it.
constexpr int mostFailures = 4;
constexpr size_t mostBoxes = 400;
constexpr size_t mostEdges = 700;
/// dot keeps the distance between neighbours in 16 bits.
constexpr double widestRow = 60000;

} // namespace

void settleRow(const std::vector<float>& widths, double* centres) {
    // Neighbours that collide are pooled, and move as one.
    struct Pool {
        double sum;
        size_t count;
        double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<double> offsets(widths.size());
    std::vector<Pool> pools;
    for (size_t i = 0; i < widths.size(); ++i) {
        offsets[i] = i == 0 ? 0 : offsets[i - 1] + (widths[i - 1] + widths[i]) / 2 + Band::boxGap;
        Pool pool{centres[i] - offsets[i], 1};
        for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        pools.push_back(pool);
    }
    size_t box = 0;
    for (const Pool& pool : pools) {
        for (size_t i = 0; i < pool.count; ++i, ++box)
            centres[box] = std::round(pool.mean()) + offsets[box];
    }
}

std::optional<Band::Reply> BandPlacer::placeWithGraphviz(const Band& band) {
    size_t boxes = 0;
    for (const Band::Row& row : band.rows) {
        boxes += row.widths.size();
        if (std::accumulate(row.widths.begin(), row.widths.end(), 0.0) > widestRow)
            return std::nullopt;
    }
    if (boxes > mostBoxes || band.edges.size() > mostEdges)
        return std::nullopt;
    std::string key = ipc::pack(band);
    if (const auto known = cache_->find(key); known != cache_->end())
        return known->second;
    if (failures_ >= mostFailures)
        return std::nullopt;
    try {
        Band::Reply centres = job_->helpers.layout.call(band, job_->task, bandTimeout);
        if (centres.size() != boxes || !std::ranges::all_of(centres, [](double x) { return std::isfinite(x); }))
            throw Error(Tr::tr("Graphviz could not lay out a part of the graph."));
        return (*cache_)[std::move(key)] = std::move(centres);
    } catch (const Error& error) {
        if (failures_++ == 0)
            failureMessage_ = error.message();
        return std::nullopt;
    }
}

Band::Reply placePlainly(const Band& band) {
    std::vector<size_t> firstBox{0};
    for (const Band::Row& row : band.rows)
        firstBox.push_back(firstBox.back() + row.widths.size());
    std::vector<std::vector<const Band::Edge*>> edgesAt(firstBox.back());
    for (const Band::Edge& edge : band.edges) {
        edgesAt[edge.tail].push_back(&edge);
        edgesAt[edge.head].push_back(&edge);
    }
    Band::Reply centres(firstBox.back());
    for (size_t row = 0; row < band.rows.size(); ++row)
        settleRow(band.rows[row].widths, centres.data() + firstBox[row]);

    constexpr int sweeps = 3;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        const bool downward = sweep % 2 == 0;
        for (size_t step = 0; step < band.rows.size(); ++step) {
            const size_t row = downward ? step : band.rows.size() - 1 - step;
            for (size_t box = firstBox[row]; box < firstBox[row + 1]; ++box) {
                double pull = 0;
                double weight = 0;
                for (const Band::Edge* edge : edgesAt[box]) {
                    if (std::cmp_equal(downward ? edge->head : edge->tail, box)) {
                        pull += edge->weight * centres[downward ? edge->tail : edge->head];
                        weight += edge->weight;
                    }
                }
                if (weight > 0)
                    centres[box] = pull / weight;
            }
            settleRow(band.rows[row].widths, centres.data() + firstBox[row]);
        }
    }
    return centres;
}

} // namespace graft
