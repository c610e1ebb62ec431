#include "model/layout/ranking.h"

#include <algorithm>
#include <climits>

namespace graft {

Ranking assignRanks(int boxCount, std::vector<RankEdge> edges) {
    std::ranges::sort(edges, {}, &RankEdge::to);
    std::vector<int> earliest(boxCount);
    std::vector<int> inputs(boxCount);
    std::vector<bool> hasReader(boxCount);
    for (const RankEdge& edge : edges) {
        earliest[edge.to] = std::max(earliest[edge.to], earliest[edge.from] + 1);
        ++inputs[edge.to];
        hasReader[edge.from] = true;
    }
    // An output or a stub hangs on its one producer, and holds nothing back.
    const auto onlyHangs = [&](int box) { return inputs[box] == 1 && !hasReader[box]; };

    Ranking ranking{std::vector<int>(boxCount, INT_MAX), std::vector<bool>(boxCount)};
    std::vector<int>& ranks = ranking.ranks;
    auto edge = edges.rbegin();
    for (int box = boxCount - 1; box >= 0; --box) {
        if (ranks[box] == INT_MAX)
            ranks[box] = earliest[box];
        ranking.isTight[box] = ranks[box] == earliest[box];
        for (; edge != edges.rend() && edge->to == box; ++edge) {
            if (!onlyHangs(box))
                ranks[edge->from] = std::min(ranks[edge->from], ranks[box] - 1);
        }
    }
    for (const RankEdge& hanging : edges) {
        if (onlyHangs(hanging.to))
            ranks[hanging.to] = ranks[hanging.from] + 1;
    }
    return ranking;
}

} // namespace graft
