#pragma once

#include <vector>

namespace graft {

struct RankEdge {
    int from;
    int to;
};

struct Ranking {
    std::vector<int> ranks;
    /// On a longest path: it cannot move up, and did not move down.
    std::vector<bool> isTight;
};

/// A row for each box, as near to its first reader as it can be, so that side branches stay short. Every edge must
/// lead to a box with a higher number.
Ranking assignRanks(int boxCount, std::vector<RankEdge> edges);

} // namespace graft
