#pragma once

#include <QPointF>
#include <QSizeF>

#include <optional>
#include <span>
#include <tuple>
#include <vector>

// A level is the inside of one unfolded block, or the whole graph. Here the flow always runs down: x is across it and
// y along it. Layout sees only sizes and connections.

namespace graft {

struct Level {
    static constexpr int boundary = -1;

    struct Box {
        float width = 0;
        float height = 0;

        auto fields() { return std::tie(width, height); }
    };

    struct Port {
        /// Or `boundary`, where a value enters or leaves the level.
        int box = boundary;
        /// From the box's center. An input without one is put where it suits its wire.
        std::optional<float> offset{};
        /// Inputs are preferred from left to right in this order.
        int order = 0;

        auto fields() { return std::tie(box, offset, order); }
    };

    /// One value: a single trunk that branches to its readers.
    struct Net {
        Port source;
        std::vector<Port> sinks{};

        auto fields() { return std::tie(source, sinks); }
    };

    /// The frame around the boxes.
    struct Margins {
        float left = 0;
        float right = 0;
        float top = 0;
        float bottom = 0;
        float minWidth = 0;
        float minHeight = 0;
        /// How far wires run straight after a row, to carry their labels.
        float labelRoom = 0;
        /// What the title takes of the edge through which wires enter.
        float titleWidth = 0;

        auto fields() { return std::tie(left, right, top, bottom, minWidth, minHeight, labelRoom, titleWidth); }
    };

    /// Producers first.
    std::vector<Box> boxes;
    std::vector<Net> nets;
    Margins margins;

    auto fields() { return std::tie(boxes, nets, margins); }
};

/// More wires than this between one box and one row run along a common line.
inline constexpr size_t maxCurvedWires = 24;

struct LevelLayout {
    QSizeF size;
    /// Each box's top left corner.
    std::vector<QPointF> corners;

    /// From the net's source to one of its sinks. Between two points that differ in x, the wire is an S-curve, which
    /// only ever happens in the gap between two rows.
    std::span<const QPointF> route(int net, int sink) const {
        const size_t number = firstRoute[net] + sink;
        return std::span(points).subspan(firstPoint[number], firstPoint[number + 1] - firstPoint[number]);
    }

    std::vector<QPointF> points;
    std::vector<size_t> firstPoint;
    std::vector<size_t> firstRoute;
};

class BandPlacer;
LevelLayout layOutLevel(const Level& level, BandPlacer& placer);

} // namespace graft
