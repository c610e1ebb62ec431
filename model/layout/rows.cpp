#include "model/layout/rows.h"

#include "model/layout/ranking.h"

#include <algorithm>

namespace graft {
namespace {

constexpr float slotWidth = 2;

// Long wires are straightest, then the main path; a wire bends where it leaves or joins a box.
constexpr int longWireWeight = 48;
constexpr int mainPathWeight = 32;
constexpr int sideBranchWeight = 8;
constexpr int bendWeight = 3;

Ranking rankBoxes(const Level& level) {
    std::vector<RankEdge> edges;
    for (const Level::Net& net : level.nets) {
        for (const Level::Port& sink : net.sinks) {
            if (net.source.box != Level::boundary && sink.box != Level::boundary)
                edges.push_back({net.source.box, sink.box});
        }
    }
    return assignRanks(static_cast<int>(level.boxes.size()), std::move(edges));
}

} // namespace

void Rows::setRow(size_t row, std::vector<int> order) {
    rows[row] = std::move(order);
    for (size_t position = 0; position < rows[row].size(); ++position)
        vertices[rows[row][position]].position = static_cast<int>(position);
}

Rows buildRows(const Level& level) {
    Rows result;
    for (const Level::Net& net : level.nets) {
        result.hasEntries = result.hasEntries || net.source.box == Level::boundary;
        result.hasExits = result.hasExits || std::ranges::count(net.sinks, Level::boundary, &Level::Port::box) > 0;
    }
    const Ranking ranking = rankBoxes(level);
    int exitRow = 0;
    for (size_t box = 0; box < level.boxes.size(); ++box) {
        result.vertices.push_back(
            {ranking.ranks[box] + (result.hasEntries ? 1 : 0), level.boxes[box].width, static_cast<int>(box)});
        exitRow = std::max(exitRow, result.vertices.back().row + 1);
    }
    result.rows.resize(exitRow + (result.hasExits ? 1 : 0));

    const auto addSlot = [&](int row) {
        result.vertices.push_back({row, slotWidth});
        return static_cast<int>(result.vertices.size() - 1);
    };
    const auto join = [&](Rows::Edge edge) {
        const int tail = result.vertices[edge.tail].box;
        const int head = result.vertices[edge.head].box;
        if (tail >= 0 && head >= 0)
            edge.weight = ranking.isTight[tail] && ranking.isTight[head] ? mainPathWeight : sideBranchWeight;
        else
            edge.weight = tail < 0 && head < 0 ? longWireWeight : bendWeight;
        const auto number = static_cast<int>(result.edges.size());
        result.vertices[edge.tail].edgesOut.push_back(number);
        result.vertices[edge.head].edgesIn.push_back(number);
        result.edges.push_back(edge);
        return number;
    };
    for (const Level::Net& net : level.nets) {
        std::vector<int> trunk{net.source.box == Level::boundary ? addSlot(0) : net.source.box};
        const int firstRow = result.vertices[trunk.front()].row;
        const auto offsetAt = [&](size_t step) { return step == 0 ? net.source.offset.value_or(0) : 0; };
        for (const Level::Port& sink : net.sinks) {
            const int head = sink.box == Level::boundary ? addSlot(exitRow) : sink.box;
            const auto step = static_cast<size_t>(result.vertices[head].row - firstRow - 1);
            while (trunk.size() <= step) {
                const int slot = addSlot(firstRow + static_cast<int>(trunk.size()));
                join({trunk.back(), slot, offsetAt(trunk.size() - 1), 0});
                trunk.push_back(slot);
            }
            result.lastEdges.push_back(
                join({trunk[step], head, offsetAt(step), sink.box == Level::boundary ? 0 : sink.offset, sink.order}));
        }
    }
    return result;
}

} // namespace graft
