#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace graft {

/// Some rows of boxes with edges between neighboring rows: the piece of a graph that Graphviz gets at one time.
/// It holds no names, so equal structure means an equal request. Boxes are numbered row by row.
struct Band {
    enum class Kind : uint8_t { Place };
    static constexpr Kind kind = Kind::Place;
    /// The center of each box.
    using Reply = std::vector<double>;

    struct Row {
        std::vector<float> widths;
        /// Otherwise Graphviz chooses the order of the boxes.
        bool keepsOrder = true;

        auto fields() { return std::tie(widths, keepsOrder); }
    };

    struct Edge {
        int tail = 0;
        int head = 0;
        /// How much it matters that the edge is straight.
        int weight = 1;

        auto fields() { return std::tie(tail, head, weight); }
    };

    /// The least space between two boxes of a row.
    static constexpr double boxGap = 16;

    std::vector<Row> rows;
    std::vector<Edge> edges;

    auto fields() { return std::tie(rows, edges); }
};

} // namespace graft
