#include "model/layout/port_alignment.h"

#include "model/layout/band.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace graft {
namespace {

struct Span {
    double left = std::numeric_limits<double>::max();
    double right = std::numeric_limits<double>::lowest();
};

/// Of the rows from `first` up to, but not including, `end`.
Span spanOf(const Rows& rows, size_t first, size_t end) {
    Span span;
    for (size_t row = first; row < end; ++row) {
        for (const int number : rows.rows[row]) {
            const Rows::Vertex& vertex = rows.vertices[number];
            span = {std::min(span.left, vertex.x - vertex.width / 2),
                    std::max(span.right, vertex.x + vertex.width / 2)};
        }
    }
    return span;
}

/// How far the edge travels to the right.
double slantOf(const Rows& rows, const Rows::Edge& edge) {
    return rows.vertices[edge.head].x + edge.headOffset.value_or(0) - rows.vertices[edge.tail].x - edge.tailOffset;
}

/// The weighted median over the edges that leave the row.
double slantBelow(const Rows& rows, size_t row) {
    std::vector<std::pair<double, int>> slants;
    int total = 0;
    for (const int vertex : rows.rows[row]) {
        for (const int edge : rows.vertices[vertex].edgesOut) {
            slants.emplace_back(slantOf(rows, rows.edges[edge]), rows.edges[edge].weight);
            total += rows.edges[edge].weight;
        }
    }
    std::ranges::sort(slants);
    int passed = 0;
    for (size_t i = 0; i < slants.size(); ++i) {
        passed += 2 * slants[i].second;
        if (passed >= total)
            return passed > total ? slants[i].first : std::round((slants[i].first + slants[i + 1].first) / 2);
    }
    return 0;
}

/// Never beyond `bounds`, so that the level does not grow.
void shiftRows(Rows& rows, size_t first, size_t end, double shift, Span bounds) {
    const Span span = spanOf(rows, first, end);
    shift = std::trunc(std::min(std::max(shift, bounds.left - span.left), bounds.right - span.right));
    for (size_t row = first; row < end; ++row) {
        for (const int vertex : rows.rows[row])
            rows.vertices[vertex].x += shift;
    }
}

/// Moves a row's boxes as near to `centers` as their order and widths allow.
void settleRow(const std::vector<float>& widths, std::vector<double>& centers) {
    // Neighbors that collide are pooled, and move as one.
    struct Pool {
        double sum;
        size_t count;
        double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<double> offsets(widths.size());
    std::vector<Pool> pools;
    for (size_t i = 0; i < widths.size(); ++i) {
        offsets[i] = i == 0 ? 0 : offsets[i - 1] + (widths[i - 1] + widths[i]) / 2 + Band::boxGap;
        Pool pool{centers[i] - offsets[i], 1};
        for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        pools.push_back(pool);
    }
    size_t box = 0;
    for (const Pool& pool : pools) {
        for (size_t i = 0; i < pool.count; ++i, ++box)
            centers[box] = std::round(pool.mean()) + offsets[box];
    }
}

/// Moves each slot of a boundary row in line with the port that its weightiest edge has inside.
void alignBoundary(Rows& rows, size_t row, Span allowed) {
    std::vector<float> widths;
    std::vector<double> places;
    for (const int number : rows.rows[row]) {
        const Rows::Vertex& slot = rows.vertices[number];
        const bool enters = slot.edgesIn.empty();
        const std::vector<int>& edges = enters ? slot.edgesOut : slot.edgesIn;
        const Rows::Edge& edge =
            rows.edges[*std::ranges::max_element(edges, {}, [&](int other) { return rows.edges[other].weight; })];
        const double wanted =
            enters ? slot.x + (edge.headOffset ? slantOf(rows, edge) : 0) : slot.x - slantOf(rows, edge);
        widths.push_back(slot.width);
        places.push_back(std::min(std::max(wanted, allowed.left), allowed.right));
    }
    settleRow(widths, places);
    for (size_t i = 0; i < places.size(); ++i)
        rows.vertices[rows.rows[row][i]].x = places[i];
}

} // namespace

void alignEndsWithPorts(Rows& rows, double titleWidth) {
    const size_t count = rows.rows.size();
    size_t firstAimed = count;
    size_t lastAimed = 0;
    for (const Rows::Edge& edge : rows.edges) {
        const auto row = static_cast<size_t>(rows.vertices[edge.head].row);
        firstAimed = edge.headOffset.value_or(0) == 0 ? firstAimed : std::min(firstAimed, row);
        lastAimed = edge.tailOffset == 0 ? lastAimed : std::max(lastAimed, row);
    }
    const Span bounds = spanOf(rows, 0, count);
    if (firstAimed < count)
        shiftRows(rows, 0, firstAimed, slantBelow(rows, firstAimed - 1), bounds);
    if (lastAimed > 0)
        shiftRows(rows, lastAimed, count, -slantBelow(rows, lastAimed - 1), bounds);

    const bool clearsTitle = titleWidth > 0 && bounds.right - bounds.left >= 1.5 * titleWidth;
    if (rows.hasEntries)
        alignBoundary(rows, 0, clearsTitle ? Span{bounds.left + titleWidth, bounds.right} : bounds);
    if (rows.hasExits)
        alignBoundary(rows, count - 1, bounds);
}

} // namespace graft
