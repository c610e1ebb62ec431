#include "model/layout/plain_placement.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace graft {
namespace {

/// Boxes of neighboring rows that are joined by a straight edge, and so share one x.
struct Column {
    struct Tie {
        int column;
        /// The least distance to a neighbor in a row, or the weight of an edge.
        double amount;
    };

    std::vector<Tie> left;
    std::vector<Tie> right;
    std::vector<Tie> pulls;
    double x = 0;
};

/// The weightiest first and, of a box's equal edges, the middle one.
std::vector<size_t> edgesByPriority(const Band& band, size_t boxCount) {
    std::vector<double> sumBelow(boxCount);
    std::vector<double> sumAbove(boxCount);
    std::vector<int> below(boxCount);
    std::vector<int> above(boxCount);
    for (const Band::Edge& edge : band.edges) {
        sumBelow[edge.tail] += edge.head;
        sumAbove[edge.head] += edge.tail;
        ++below[edge.tail];
        ++above[edge.head];
    }
    std::vector<size_t> order(band.edges.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::sort(order, {}, [&](size_t number) {
        const Band::Edge& edge = band.edges[number];
        const double offCenter = std::abs(edge.head - sumBelow[edge.tail] / below[edge.tail]) +
                                 std::abs(edge.tail - sumAbove[edge.head] / above[edge.head]);
        return std::tuple(-edge.weight, offCenter, number);
    });
    return order;
}

/// Straightens as many edges as can be without two of them crossing, and returns each box's column.
std::vector<int> chooseColumns(const Band& band, size_t boxCount) {
    // Boxes are numbered row by row, so edges that do not cross have their heads in the order of their tails.
    std::map<int, int> straight;
    for (const size_t number : edgesByPriority(band, boxCount)) {
        const Band::Edge& edge = band.edges[number];
        const auto next = straight.lower_bound(edge.tail);
        const bool fitsNext = next == straight.end() || (next->first > edge.tail && next->second > edge.head);
        if (fitsNext && (next == straight.begin() || std::prev(next)->second < edge.head))
            straight.emplace_hint(next, edge.tail, edge.head);
    }
    std::vector<int> columnOf(boxCount);
    std::iota(columnOf.begin(), columnOf.end(), 0);
    for (const auto& [tail, head] : straight)
        columnOf[head] = columnOf[tail];
    return columnOf;
}

std::vector<Column> tieColumns(const Band& band, const std::vector<int>& columnOf) {
    std::vector<Column> columns(columnOf.size());
    size_t box = 0;
    for (const Band::Row& row : band.rows) {
        for (size_t i = 0; i < row.widths.size(); ++i, ++box) {
            if (i == 0)
                continue;
            const double distance = std::ceil((row.widths[i - 1] + row.widths[i]) / 2 + Band::boxGap);
            columns[columnOf[box - 1]].right.push_back({columnOf[box], distance});
            columns[columnOf[box]].left.push_back({columnOf[box - 1], distance});
        }
    }
    for (const Band::Edge& edge : band.edges) {
        if (columnOf[edge.tail] != columnOf[edge.head]) {
            columns[columnOf[edge.tail]].pulls.push_back({columnOf[edge.head], static_cast<double>(edge.weight)});
            columns[columnOf[edge.head]].pulls.push_back({columnOf[edge.tail], static_cast<double>(edge.weight)});
        }
    }
    return columns;
}

/// Packs the columns to the left, and returns them in an order in which each follows its left neighbors.
std::vector<int> packColumns(std::vector<Column>& columns) {
    std::vector<int> order;
    std::vector<size_t> waiting;
    for (const Column& column : columns) {
        if (column.left.empty())
            order.push_back(static_cast<int>(waiting.size()));
        waiting.push_back(column.left.size());
    }
    for (size_t i = 0; i < order.size(); ++i) {
        const Column& column = columns[order[i]];
        for (const Column::Tie& tie : column.right) {
            columns[tie.column].x = std::max(columns[tie.column].x, column.x + tie.amount);
            if (--waiting[tie.column] == 0)
                order.push_back(tie.column);
        }
    }
    return order;
}

/// Moves the column toward those that its edges lead to, as far as its neighbors let it.
void relaxColumn(std::vector<Column>& columns, Column& column) {
    double pull = 0;
    double weight = 0;
    for (const Column::Tie& tie : column.pulls) {
        pull += tie.amount * columns[tie.column].x;
        weight += tie.amount;
    }
    column.x = weight > 0 ? std::round(pull / weight) : column.x;
    for (const Column::Tie& tie : column.left)
        column.x = std::max(column.x, columns[tie.column].x + tie.amount);
    for (const Column::Tie& tie : column.right)
        column.x = std::min(column.x, columns[tie.column].x - tie.amount);
}

} // namespace

Band::Reply placePlainly(const Band& band) {
    size_t boxCount = 0;
    for (const Band::Row& row : band.rows)
        boxCount += row.widths.size();
    const std::vector<int> columnOf = chooseColumns(band, boxCount);
    std::vector<Column> columns = tieColumns(band, columnOf);
    std::vector<int> order = packColumns(columns);

    constexpr int sweeps = 6;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        std::ranges::reverse(order);
        for (const int column : order)
            relaxColumn(columns, columns[column]);
    }
    Band::Reply centers;
    centers.reserve(boxCount);
    for (const int column : columnOf)
        centers.push_back(columns[column].x);
    return centers;
}

} // namespace graft
