#include "model/layout/level.h"

#include "model/layout/banding.h"
#include "model/layout/ordering.h"
#include "model/layout/port_alignment.h"

#include <algorithm>
#include <cmath>

namespace graft {
namespace {

/// The straight end of a wire, for its arrowhead.
constexpr double arrowRoom = 7;
constexpr double portSpacing = 14;

/// Turns placed rows into corners and routes.
class Router {
public:
    Router(const Level& level, Rows rows) : level_(level), rows_(std::move(rows)), headX_(rows_.edges.size()) {}

    LevelLayout run() {
        fitAcross();
        for (const Rows::Vertex& vertex : rows_.vertices)
            placeInputs(vertex);
        stackRows();
        for (size_t box = 0; box < level_.boxes.size(); ++box) {
            const Rows::Vertex& vertex = rows_.vertices[box];
            layout_.corners.emplace_back(vertex.x - vertex.width / 2, tops_[vertex.row]);
        }
        size_t routes = 0;
        for (const Level::Net& net : level_.nets)
            layout_.firstRoute.push_back(std::exchange(routes, routes + net.sinks.size()));
        for (const int edge : rows_.lastEdges)
            addRoute(edge);
        layout_.firstPoint.push_back(layout_.points.size());
        return std::move(layout_);
    }

private:
    double tailX(int edge) const { return rows_.vertices[rows_.edges[edge].tail].x + rows_.edges[edge].tailOffset; }
    double heightOf(const Rows::Vertex& vertex) const { return vertex.box < 0 ? 0 : level_.boxes[vertex.box].height; }
    bool isEntryRow(size_t row) const { return row == 0 && rows_.hasEntries; }
    bool isExitRow(size_t row) const { return row + 1 == rows_.rows.size() && rows_.hasExits; }

    void fitAcross() {
        double left = rows_.vertices.empty() ? 0 : rows_.vertices.front().x;
        double right = left;
        for (const Rows::Vertex& vertex : rows_.vertices) {
            left = std::min(left, vertex.x - vertex.width / 2);
            right = std::max(right, vertex.x + vertex.width / 2);
        }
        const Level::Margins& margins = level_.margins;
        const double needed = right - left + margins.left + margins.right;
        double width = std::max<double>(needed, margins.minWidth);
        double shift = std::floor(margins.left - left + (width - needed) / 2);
        // Wires enter beside the title, and never through it.
        if (rows_.hasEntries && margins.titleWidth > 0) {
            for (const int entry : rows_.rows.front())
                shift = std::max(shift, std::ceil(margins.titleWidth - rows_.vertices[entry].x));
            width = std::max(width, right + shift + margins.right);
        }
        layout_.size.setWidth(2 * std::ceil(width / 2));
        for (Rows::Vertex& vertex : rows_.vertices)
            vertex.x += shift;
    }

    /// Free inputs come down as straight as the box's width lets them, and never cross each other.
    void placeInputs(const Rows::Vertex& vertex) {
        std::vector<int> free;
        for (const int edge : vertex.edgesIn) {
            const std::optional<float> offset = rows_.edges[edge].headOffset;
            headX_[edge] = vertex.x + offset.value_or(0);
            if (!offset)
                free.push_back(edge);
        }
        if (free.size() < 2)
            return;
        std::ranges::stable_sort(free, {}, [this](int edge) { return tailX(edge); });
        const auto count = static_cast<double>(free.size());
        const double reach =
            std::max(std::min<double>(vertex.width / 4, 36), std::min(vertex.width / 2.0 - 6, count * portSpacing / 2));
        const double spacing = std::min(portSpacing, 2 * reach / count);
        double least = vertex.x - reach;
        for (size_t i = 0; i < free.size(); ++i) {
            const double maxCount = vertex.x + reach - spacing * static_cast<double>(free.size() - 1 - i);
            // Both inputs of Mul(x, x) come from one point, and part evenly.
            const bool hasTwin = i + 1 < free.size() && tailX(free[i + 1]) == tailX(free[i]);
            headX_[free[i]] = std::min(std::max(tailX(free[i]) - (hasTwin ? spacing / 2 : 0), least), maxCount);
            least = headX_[free[i]] + spacing;
        }
    }

    /// A wire that travels far sideways gets a taller gap, or it would lie flat on its neighbors.
    double curveHeight(size_t row) const {
        double travel = 0;
        for (const int vertex : rows_.rows[row]) {
            const std::vector<int>& edges = rows_.vertices[vertex].edgesOut;
            for (const int edge : edges) {
                const bool isOnBus =
                    std::max(edges.size(), rows_.vertices[rows_.edges[edge].head].edgesIn.size()) > maxCurvedWires;
                travel = std::max(travel, isOnBus ? 200 : std::abs(headX_[edge] - tailX(edge)));
            }
        }
        return std::round(std::min(8 + 1.9 * std::sqrt(travel), 400.0));
    }

    void stackRows() {
        const Level::Margins& margins = level_.margins;
        double y = rows_.hasEntries ? 0 : margins.top;
        for (size_t row = 0; row < rows_.rows.size(); ++row) {
            tops_.push_back(y);
            double height = 0;
            for (const int vertex : rows_.rows[row])
                height = std::max(height, heightOf(rows_.vertices[vertex]));
            y += height;
            if (row + 1 == rows_.rows.size())
                break;
            y += isEntryRow(row) ? margins.top - arrowRoom : margins.labelRoom;
            curveStarts_.push_back(y);
            y += curveHeight(row) + arrowRoom;
        }
        layout_.size.setHeight(std::max<double>(y + (rows_.hasExits ? 0 : margins.bottom), margins.minHeight));
    }

    void addRoute(int lastEdge) {
        std::vector<QPointF>& points = layout_.points;
        const size_t first = points.size();
        layout_.firstPoint.push_back(first);
        const auto add = [&](double x, double y) {
            const size_t count = points.size();
            if (count >= first + 2 && points[count - 1].x() == x && points[count - 2].x() == x)
                points.pop_back();
            points.emplace_back(x, y);
        };
        // Backwards, since each slot has one edge coming in, and may have several going out.
        const size_t lastRow = rows_.vertices[rows_.edges[lastEdge].head].row;
        add(headX_[lastEdge], isExitRow(lastRow) ? layout_.size.height() : tops_[lastRow]);
        for (int edge = lastEdge;;) {
            const Rows::Vertex& tail = rows_.vertices[rows_.edges[edge].tail];
            add(headX_[edge], tops_[tail.row + 1] - arrowRoom);
            add(tailX(edge), curveStarts_[tail.row]);
            if (tail.box >= 0 || tail.edgesIn.empty()) {
                add(tailX(edge), tops_[tail.row] + heightOf(tail));
                break;
            }
            edge = tail.edgesIn.front();
        }
        std::reverse(points.begin() + static_cast<ptrdiff_t>(first), points.end());
    }

    const Level& level_;
    Rows rows_;
    std::vector<double> headX_;
    std::vector<double> tops_;
    std::vector<double> curveStarts_;
    LevelLayout layout_;
};

} // namespace

LevelLayout layOutLevel(const Level& level, BandPlacer& placer) {
    Rows rows = buildRows(level);
    orderRows(rows);
    placeInBands(rows, placer);
    alignEndsWithPorts(rows, level.margins.titleWidth);
    return Router(level, std::move(rows)).run();
}

} // namespace graft
