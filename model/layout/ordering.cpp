#include "model/layout/ordering.h"

#include <algorithm>
#include <numeric>

namespace graft {
namespace {

// An edge's ends as numbers that sort from left to right: the vertex's position, and a fraction for the port.

double tailKey(const Rows& rows, const Rows::Edge& edge) {
    const Rows::Vertex& tail = rows.vertices[edge.tail];
    return tail.position + edge.tailOffset / (tail.width + 1.0);
}

double headKey(const Rows& rows, const Rows::Edge& edge) {
    const Rows::Vertex& head = rows.vertices[edge.head];
    return head.position + edge.headOffset.value_or(0) / (head.width + 1.0);
}

int64_t sortCountingInversions(std::span<double> keys, std::vector<double>& scratch) {
    if (keys.size() < 2)
        return 0;
    const std::span left = keys.first(keys.size() / 2);
    const std::span right = keys.subspan(left.size());
    int64_t inversions = sortCountingInversions(left, scratch) + sortCountingInversions(right, scratch);
    for (const double key : right)
        inversions += left.end() - std::ranges::upper_bound(left, key);
    scratch.clear();
    std::ranges::merge(left, right, std::back_inserter(scratch));
    std::ranges::copy(scratch, keys.begin());
    return inversions;
}

/// Walks up from the results, first inputs first, and lists each vertex where it is met.
void orderByInputs(Rows& rows) {
    for (Rows::Vertex& vertex : rows.vertices) {
        std::ranges::stable_sort(vertex.edgesIn, {}, [&](int edge) {
            return std::pair(rows.edges[edge].headOffset.value_or(0), rows.edges[edge].order);
        });
    }
    std::vector<int> starts(rows.vertices.size());
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::stable_sort(starts, std::greater(), [&](int vertex) { return rows.vertices[vertex].row; });
    std::vector<bool> seen(rows.vertices.size());
    std::vector<int> pending;
    for (const int start : starts) {
        for (pending.push_back(start); !pending.empty();) {
            const int number = pending.back();
            pending.pop_back();
            if (seen[number])
                continue;
            seen[number] = true;
            Rows::Vertex& vertex = rows.vertices[number];
            vertex.position = static_cast<int>(rows.rows[vertex.row].size());
            rows.rows[vertex.row].push_back(number);
            for (auto edge = vertex.edgesIn.rbegin(); edge != vertex.edgesIn.rend(); ++edge)
                pending.push_back(rows.edges[*edge].tail);
        }
    }
}

/// Sorts a row by where its vertices' neighbors lie above or below. Those without any stay where they are.
void sortByNeighbors(Rows& rows, size_t row, bool byRowAbove) {
    std::vector<std::pair<double, int>> movable;
    std::vector<int> order = rows.rows[row];
    const auto edgesOf = [&](int vertex) -> const std::vector<int>& {
        return byRowAbove ? rows.vertices[vertex].edgesIn : rows.vertices[vertex].edgesOut;
    };
    for (const int vertex : order) {
        double sum = 0;
        for (const int edge : edgesOf(vertex))
            sum += byRowAbove ? tailKey(rows, rows.edges[edge]) : headKey(rows, rows.edges[edge]);
        if (!edgesOf(vertex).empty())
            movable.emplace_back(sum / static_cast<double>(edgesOf(vertex).size()), vertex);
    }
    if (std::ranges::is_sorted(movable, {}, &std::pair<double, int>::first))
        return;
    std::ranges::stable_sort(movable, {}, &std::pair<double, int>::first);
    auto next = movable.begin();
    for (int& vertex : order) {
        if (!edgesOf(vertex).empty())
            vertex = next++->second;
    }
    rows.setRow(row, std::move(order));
}

/// Sweeps over the rows from `first` to `last`, which are tangled only among themselves, and keeps the best order seen.
void untangle(Rows& rows, size_t first, size_t last) {
    constexpr int sweeps = 6;
    int64_t minCount = countCrossings(rows, first, last);
    if (minCount == 0)
        return;
    const auto snapshot = [&] {
        return std::vector(rows.rows.begin() + static_cast<ptrdiff_t>(first),
                           rows.rows.begin() + static_cast<ptrdiff_t>(last) + 1);
    };
    auto best = snapshot();
    for (int sweep = 0; sweep < sweeps && minCount > 0; ++sweep) {
        const bool downward = sweep % 2 == 0;
        for (size_t step = 1; step <= last - first; ++step)
            sortByNeighbors(rows, downward ? first + step : last - step, downward);
        if (const int64_t crossings = countCrossings(rows, first, last); crossings < minCount) {
            minCount = crossings;
            best = snapshot();
        }
    }
    for (size_t row = first; row <= last; ++row)
        rows.setRow(row, std::move(best[row - first]));
}

} // namespace

int64_t countCrossings(const Rows& rows, size_t first, size_t last) {
    int64_t crossings = 0;
    std::vector<std::pair<double, double>> ends;
    std::vector<double> heads;
    std::vector<double> scratch;
    for (size_t row = first; row < last; ++row) {
        ends.clear();
        for (const int vertex : rows.rows[row]) {
            for (const int edge : rows.vertices[vertex].edgesOut)
                ends.emplace_back(tailKey(rows, rows.edges[edge]), headKey(rows, rows.edges[edge]));
        }
        std::ranges::sort(ends);
        heads.resize(ends.size());
        std::ranges::transform(ends, heads.begin(), &std::pair<double, double>::second);
        if (!std::ranges::is_sorted(heads))
            crossings += sortCountingInversions(heads, scratch);
    }
    return crossings;
}

void orderRows(Rows& rows) {
    orderByInputs(rows);
    // A row of one vertex parts the level into stretches that can be untangled each by itself.
    size_t first = 0;
    for (size_t row = 1; row < rows.rows.size(); ++row) {
        if (rows.rows[row].size() == 1 || row + 1 == rows.rows.size())
            untangle(rows, std::exchange(first, row), row);
    }
}

} // namespace graft
