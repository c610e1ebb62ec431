#pragma once

#include "model/layout/level.h"

namespace graft {

/// A level sorted into rows. A wire that passes a row has a slot of its own there, which no box can take, so every
/// edge joins two neighboring rows.
struct Rows {
    struct Vertex {
        int row = 0;
        float width = 0;
        /// -1 for a wire's slot.
        int box = -1;
        int position = 0;
        double x = 0;
        std::vector<int> edgesIn{};
        std::vector<int> edgesOut{};
    };

    struct Edge {
        int tail = 0;
        int head = 0;
        float tailOffset = 0;
        std::optional<float> headOffset{};
        int order = 0;
        int weight = 1;
    };

    /// The level's boxes come first, in their order.
    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
    /// The vertices of each row, from left to right.
    std::vector<std::vector<int>> rows;
    /// For each net and sink in turn, the edge that arrives there.
    std::vector<int> lastEdges;
    /// Whether the first and the last row are the level's boundary.
    bool hasEntries = false;
    bool hasExits = false;

    void setRow(size_t row, std::vector<int> order);
};

Rows buildRows(const Level& level);

} // namespace graft
