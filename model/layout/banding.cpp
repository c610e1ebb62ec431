#include "model/layout/banding.h"

#include "model/layout/ordering.h"
#include "model/layout/plain_placement.h"

#include <QHashFunctions>

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

// dot's cost grows steeply with a band's size, and each cut costs a little straightness.
constexpr size_t minVertices = 40;
constexpr size_t maxVertices = 160;
/// How far the bands may wander sideways before they are pulled back.
constexpr double maxDrift = 400;

/// Tells rows apart by what is in and near them, so that a repeated structure is cut in the same places every time,
/// and an edit moves only the cuts near it.
size_t fingerprint(const Rows& rows, size_t row) {
    size_t hash = 0;
    for (size_t near = row; near < std::min(row + 3, rows.rows.size()); ++near) {
        for (const int vertex : rows.rows[near])
            hash = qHashMulti(hash, rows.vertices[vertex].width, rows.vertices[vertex].edgesOut.size());
    }
    return hash;
}

/// The last row of the band that starts at `first`: the narrowest within reach.
size_t chooseCut(const Rows& rows, size_t first) {
    size_t count = rows.rows[first].size();
    size_t best = first + 1;
    std::pair<size_t, size_t> bestCost{SIZE_MAX, 0};
    for (size_t row = first + 1; row < rows.rows.size(); ++row) {
        count += rows.rows[row].size();
        if (count > maxVertices)
            return best;
        if (count < minVertices) {
            best = row;
        } else if (rows.rows[row].size() <= bestCost.first) {
            const std::pair cost(rows.rows[row].size(), fingerprint(rows, row));
            if (cost < bestCost) {
                bestCost = cost;
                best = row;
            }
        }
    }
    return rows.rows.size() - 1;
}

class BandCutter {
public:
    BandCutter(Rows& rows, size_t first, size_t last) : rows_(rows), first_(first), last_(last) {}

    /// Leaves the first row where the band before has put it.
    void place(BandPlacer& placer) {
        if (countCrossings(rows_, first_, last_) > 0)
            tryGraphvizOrder(placer);
        const Band band = describe(true);
        std::optional<Band::Reply> centers = placer.placeWithGraphviz(band);
        if (!centers || !keepsBoxesApart(band, *centers))
            centers = placePlainly(band);

        const double shift = shiftFor(*centers);
        size_t box = 0;
        for (size_t row = first_; row <= last_; ++row) {
            for (const int vertex : rows_.rows[row]) {
                if (row > first_ || first_ == 0)
                    rows_.vertices[vertex].x = (*centers)[box] + shift;
                ++box;
            }
        }
    }

private:
    bool isShared(size_t row) const {
        return (row == first_ && row > 0) || (row == last_ && row + 1 < rows_.rows.size());
    }

    Band describe(bool keepOrder) const {
        Band band;
        int firstInRow = 0;
        for (size_t row = first_; row <= last_; ++row) {
            Band::Row& described = band.rows.emplace_back(Band::Row{{}, keepOrder || isShared(row)});
            const int firstInNext = firstInRow + static_cast<int>(rows_.rows[row].size());
            for (const int number : rows_.rows[row]) {
                const Rows::Vertex& vertex = rows_.vertices[number];
                described.widths.push_back(vertex.width);
                for (size_t i = 0; row < last_ && i < vertex.edgesOut.size(); ++i) {
                    const Rows::Edge& edge = rows_.edges[vertex.edgesOut[i]];
                    band.edges.push_back({firstInRow + vertex.position,
                                          firstInNext + rows_.vertices[edge.head].position,
                                          keepOrder ? edge.weight : 1});
                }
            }
            firstInRow = firstInNext;
        }
        return band;
    }

    /// Takes dot's order of the boxes if it has fewer crossings than the one that follows the inputs.
    void tryGraphvizOrder(BandPlacer& placer) {
        const std::optional<Band::Reply> centers = placer.placeWithGraphviz(describe(false));
        if (!centers)
            return;
        const int64_t crossings = countCrossings(rows_, first_, last_);
        std::vector<std::vector<int>> before;
        size_t firstInRow = 0;
        for (size_t row = first_; row <= last_; ++row) {
            std::vector<int> order = before.emplace_back(rows_.rows[row]);
            if (!isShared(row))
                std::ranges::stable_sort(
                    order, {}, [&](int vertex) { return (*centers)[firstInRow + rows_.vertices[vertex].position]; });
            firstInRow += order.size();
            rows_.setRow(row, std::move(order));
        }
        if (countCrossings(rows_, first_, last_) < crossings)
            return;
        for (size_t row = first_; row <= last_; ++row)
            rows_.setRow(row, std::move(before[row - first_]));
    }

    static bool keepsBoxesApart(const Band& band, const Band::Reply& centers) {
        size_t box = 0;
        for (const Band::Row& row : band.rows) {
            for (size_t i = 0; i < row.widths.size(); ++i, ++box) {
                if (i > 0 && centers[box] - centers[box - 1] < (row.widths[i] + row.widths[i - 1] + Band::boxGap) / 2)
                    return false;
            }
        }
        return true;
    }

    double shiftFor(const Band::Reply& centers) const {
        const auto [left, right] = std::ranges::minmax(centers);
        const double centered = -std::round((left + right) / 2);
        if (first_ == 0)
            return centered;
        // The median keeps as many of the shared row's wires straight as can be.
        std::vector<double> shifts;
        for (const int vertex : rows_.rows[first_])
            shifts.push_back(rows_.vertices[vertex].x - centers[rows_.vertices[vertex].position]);
        std::ranges::sort(shifts);
        const double room = std::max(maxDrift, (right - left) / 2);
        return std::clamp(shifts[shifts.size() / 2], centered - room, centered + room);
    }

    Rows& rows_;
    size_t first_;
    size_t last_;
};

} // namespace

void placeInBands(Rows& rows, BandPlacer& placer) {
    if (rows.rows.size() == 1)
        BandCutter(rows, 0, 0).place(placer);
    for (size_t first = 0; first + 1 < rows.rows.size();) {
        placer.task().throwIfCancelled();
        const size_t last = chooseCut(rows, first);
        BandCutter(rows, std::exchange(first, last), last).place(placer);
    }
}

} // namespace graft
