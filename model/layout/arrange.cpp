#include "model/layout/arrange.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace graft {
namespace {

class Arranger {
public:
    Arranger(GraphLayout& graphLayout, const VisibleMembers& members, const CardFonts& fonts)
        : graphLayout_(graphLayout), blocks_(graphLayout.diagram->blocks), members_(members), fonts_(fonts),
          levels_(blocks_.size()), boxOfItem_(graphLayout.items.size()) {}

    void run(BandPlacer& placer, std::array<LevelCache, 2>& cache) {
        addBoxes(0, 0);
        findOutputPorts();
        for (size_t wire = 0; wire < graphLayout_.wires.size(); ++wire)
            addHops(wire);
        firstHop_.push_back(hops_.size());

        LevelCache used;
        for (auto frame = graphLayout_.frames.rbegin(); frame != graphLayout_.frames.rend(); ++frame)
            layOut(frame->block, placer, cache, used);
        layOut(0, placer, cache, used);
        cache = {std::move(used), std::move(cache[0])};

        placeMembers(0, {});
        for (GraphLayout::Frame& frame : graphLayout_.frames)
            frame.rect = turned(QRectF(levels_[frame.block].origin, levels_[frame.block].layout->size));
        graphLayout_.bounds = turned(QRectF({}, levels_[0].layout->size));
        for (size_t wire = 0; wire < graphLayout_.wires.size(); ++wire)
            joinHops(wire);
        markSwappedInputs();
        markBuses();
    }

private:
    /// A wire's stretch within one level.
    struct Hop {
        int block;
        int net;
        int sink;
    };

    /// A port on an inner frame. Its place is known once the frame's inside is laid out.
    struct FramePort {
        int net;
        /// -1 for the net's source.
        int sink;
        Hop inside;
    };

    struct LevelState {
        Level level;
        int depth = 0;
        /// Its box in the level around it.
        int box = 0;
        std::vector<FramePort> framePorts;
        std::shared_ptr<const LevelLayout> layout;
        QPointF origin;
    };

    struct NetState {
        int net = 0;
        /// The sink where the net leaves its level, and the one where it enters it from the level around.
        int exit = -1;
        int sinkOutside = -1;
    };

    QPointF turned(QPointF point) const { return graphLayout_.flow == Flow::Down ? point : point.transposed(); }
    QSizeF turned(QSizeF size) const { return graphLayout_.flow == Flow::Down ? size : size.transposed(); }
    QRectF turned(const QRectF& rect) const { return {turned(rect.topLeft()), turned(rect.size())}; }

    Level::Margins marginsOf(int block) const {
        constexpr auto padding = static_cast<float>(metrics::framePadding);
        constexpr auto header = static_cast<float>(metrics::frameHeader);
        const bool down = graphLayout_.flow == Flow::Down;
        const auto labelRoom = static_cast<float>(down ? metrics::labelHeight : metrics::labelWidthSideways);
        if (block == 0)
            return {.labelRoom = labelRoom};
        // Coarse, so that layers 9 and 10 are still one cached level.
        const double badge = blocks_[block].twins > 1 ? metrics::frameBadgeWidth : 0;
        const double text = metrics::frameTitleIndent + fonts_.title.widthOf(blocks_[block].title) + badge;
        const auto title = static_cast<float>(std::ceil((text + 8) / 32) * 32);
        return down ? Level::Margins{padding, padding, header + 6, padding, title, 0, labelRoom, title}
                    : Level::Margins{header + 6, padding, padding, padding, 0, title, labelRoom};
    }

    void addBoxes(int block, int depth) {
        LevelState& state = levels_[block];
        state.depth = depth;
        state.level.margins = marginsOf(block);
        for (const Member& member : members_[block]) {
            const auto box = static_cast<int>(state.level.boxes.size());
            const QSizeF size = member.isBlock ? QSizeF() : turned(graphLayout_.items[member.index].size());
            state.level.boxes.push_back({static_cast<float>(size.width()), static_cast<float>(size.height())});
            (member.isBlock ? levels_[member.index].box : boxOfItem_[member.index]) = box;
            if (member.isBlock)
                addBoxes(member.index, depth + 1);
        }
    }

    /// Numbers the distinct values that leave each item, and spreads them along its edge.
    void findOutputPorts() {
        const std::vector<GraphLayout::Wire>& wires = graphLayout_.wires;
        std::vector<size_t> next(graphLayout_.items.size() + 1);
        for (const GraphLayout::Wire& wire : wires)
            ++next[wire.from + 1];
        std::partial_sum(next.begin(), next.end(), next.begin());
        std::vector<size_t> order(wires.size());
        for (size_t wire = 0; wire < wires.size(); ++wire)
            order[next[wires[wire].from]++] = wire;
        portOfWire_.resize(wires.size());
        std::vector<size_t> leaders;
        for (auto first = order.begin(); first != order.end();) {
            const int item = wires[*first].from;
            const auto last = std::find_if(first, order.end(), [&](size_t wire) { return wires[wire].from != item; });
            std::ranges::sort(first, last, {}, [&](size_t wire) { return std::pair(wires[wire].value, wire); });
            leaders.clear();
            for (auto wire = first; wire != last; ++wire) {
                if (wire == first || wires[*wire].value != wires[*(wire - 1)].value)
                    leaders.push_back(*wire);
                portOfWire_[*wire] = static_cast<int>(portOffsets_.size() + leaders.size() - 1);
            }
            const double width = turned(graphLayout_.items[item].size()).width();
            const double share = width / static_cast<double>(leaders.size());
            for (size_t i = 0; i < leaders.size(); ++i) {
                portOffsets_.push_back(
                    static_cast<float>(std::round(share * (static_cast<double>(i) + 0.5) - width / 2)));
                const double sideways = share >= 13 ? metrics::labelWidthSideways - 4 : 0;
                const double downward = leaders.size() == 1 ? width + Band::boxGap - 2 : share - 2;
                graphLayout_.wires[leaders[i]].labelWidth =
                    static_cast<float>(graphLayout_.flow == Flow::Down ? downward : sideways);
            }
            first = last;
        }
        homeNets_.resize(portOffsets_.size(), {-1});
    }

    int addNet(int block, const Level::Port& source) {
        levels_[block].level.nets.push_back({source});
        return static_cast<int>(levels_[block].level.nets.size() - 1);
    }

    int addSink(int block, int net, const Level::Port& sink) {
        std::vector<Level::Port>& sinks = levels_[block].level.nets[net].sinks;
        sinks.push_back(sink);
        return static_cast<int>(sinks.size() - 1);
    }

    NetState& netAway(int block, int port) {
        return awayNets_.try_emplace(static_cast<uint64_t>(block) << 32 | static_cast<uint32_t>(port), NetState{-1})
            .first->second;
    }

    /// Leads the wire out of the frames around its source, and into those around its reader.
    void addHops(size_t number) {
        const GraphLayout::Wire& wire = graphLayout_.wires[number];
        const int port = portOfWire_[number];
        firstHop_.push_back(hops_.size());
        int block = graphLayout_.items[wire.from].parent;
        NetState* net = &homeNets_[port];
        if (net->net < 0)
            net->net = addNet(block, {boxOfItem_[wire.from], portOffsets_[port]});

        entered_.clear();
        for (int target = graphLayout_.items[wire.to].parent; target != block;) {
            if (levels_[target].depth > levels_[block].depth) {
                entered_.push_back(std::exchange(target, graphLayout_.diagram->frameAround(target)));
                continue;
            }
            if (net->exit < 0)
                net->exit = addSink(block, net->net, {});
            hops_.push_back({block, net->net, net->exit});
            const int inner = std::exchange(block, graphLayout_.diagram->frameAround(block));
            net = &netAway(block, port);
            if (net->net < 0) {
                net->net = addNet(block, {levels_[inner].box});
                levels_[block].framePorts.push_back({net->net, -1, hops_.back()});
            }
        }
        for (auto inner = entered_.rbegin(); inner != entered_.rend(); ++inner) {
            NetState& inside = netAway(*inner, port);
            if (inside.net < 0) {
                inside = {addNet(*inner, {}), -1, addSink(block, net->net, {levels_[*inner].box})};
                levels_[block].framePorts.push_back({net->net, inside.sinkOutside, {*inner, inside.net, 0}});
            }
            hops_.push_back({block, net->net, inside.sinkOutside});
            block = *inner;
            net = &inside;
        }
        hops_.push_back({block, net->net,
                         addSink(block, net->net, {boxOfItem_[wire.to], {}, wire.slot < 0 ? INT_MAX : wire.slot})});
    }

    void layOut(int block, BandPlacer& placer, const std::array<LevelCache, 2>& cache, LevelCache& used) {
        LevelState& state = levels_[block];
        for (const FramePort& port : state.framePorts) {
            const LevelLayout& inside = *levels_[port.inside.block].layout;
            const auto route = inside.route(port.inside.net, port.inside.sink);
            Level::Net& net = state.level.nets[port.net];
            (port.sink < 0 ? net.source : net.sinks[port.sink]).offset =
                (port.sink < 0 ? route.back() : route.front()).x() - inside.size.width() / 2;
        }
        std::string key = ipc::pack(state.level);
        for (const LevelCache* known : {&std::as_const(used), &cache[0], &cache[1]}) {
            if (const auto found = state.layout ? known->end() : known->find(key); found != known->end())
                state.layout = found->second;
        }
        const int failures = placer.failureCount();
        if (!state.layout)
            state.layout = share(layOutLevel(state.level, placer));
        if (failures == 0 && placer.failureCount() == 0)
            used.try_emplace(std::move(key), state.layout);
        if (block != 0)
            levels_[graphLayout_.diagram->frameAround(block)].level.boxes[state.box] = {
                static_cast<float>(state.layout->size.width()), static_cast<float>(state.layout->size.height())};
    }

    void placeMembers(int block, QPointF origin) {
        levels_[block].origin = origin;
        for (size_t box = 0; box < members_[block].size(); ++box) {
            const Member& member = members_[block][box];
            const QPointF corner = origin + levels_[block].layout->corners[box];
            if (member.isBlock)
                placeMembers(member.index, corner);
            else
                graphLayout_.items[member.index].rect = {turned(corner), graphLayout_.items[member.index].size()};
        }
    }

    void joinHops(size_t number) {
        GraphLayout::Wire& wire = graphLayout_.wires[number];
        std::vector<QPointF>& points = graphLayout_.points;
        wire.firstPoint = points.size();
        double left = std::numeric_limits<double>::max();
        double right = -left;
        for (size_t i = firstHop_[number]; i < firstHop_[number + 1]; ++i) {
            const LevelState& state = levels_[hops_[i].block];
            // Each stretch starts where the one before it ends.
            for (const QPointF& local :
                 state.layout->route(hops_[i].net, hops_[i].sink).subspan(i == firstHop_[number] ? 0 : 1)) {
                const QPointF point = state.origin + local;
                left = std::min(left, point.x());
                right = std::max(right, point.x());
                points.push_back(turned(point));
            }
        }
        wire.pointCount = points.size() - wire.firstPoint;
        wire.bounds = turned(QRectF(QPointF(left - 1, turned(points[wire.firstPoint]).y()),
                                    QPointF(right + 1, turned(points.back()).y())));
    }

    void markSwappedInputs() {
        constexpr size_t maxNumberedInputs = 10;
        // The wires into one node are neighbors, in the order of its inputs.
        std::vector<GraphLayout::Wire>& wires = graphLayout_.wires;
        const auto arrival = [this](const GraphLayout::Wire& wire) {
            return turned(graphLayout_.pointsOf(wire).back()).x();
        };
        for (auto first = wires.begin(); first != wires.end();) {
            const auto last =
                std::find_if(first, wires.end(), [&](const GraphLayout::Wire& wire) { return wire.to != first->to; });
            const auto inputs = std::ranges::subrange(
                first, std::find_if(first, last, [](const GraphLayout::Wire& wire) { return wire.slot < 0; }));
            if (graphLayout_.items[first->to].card->kind == Card::Kind::Node && inputs.size() <= maxNumberedInputs &&
                !std::ranges::is_sorted(inputs, {}, arrival)) {
                for (GraphLayout::Wire& wire : inputs)
                    wire.showsSlot = true;
            }
            first = last;
        }
    }

    void markBuses() {
        std::vector<GraphLayout::Wire>& wires = graphLayout_.wires;
        std::vector<size_t> arriving(graphLayout_.items.size());
        std::vector<size_t> leaving(graphLayout_.items.size());
        for (const GraphLayout::Wire& wire : wires) {
            ++arriving[wire.to];
            ++leaving[wire.from];
        }
        const auto rowOf = [this](const GraphLayout::Wire& wire) {
            return std::pair(wire.from, turned(graphLayout_.pointsOf(wire).back()).y());
        };
        std::map<std::pair<int, double>, size_t> intoRow;
        for (const GraphLayout::Wire& wire : wires) {
            if (leaving[wire.from] > maxCurvedWires)
                ++intoRow[rowOf(wire)];
        }
        for (GraphLayout::Wire& wire : wires)
            wire.isOnBus = arriving[wire.to] > maxCurvedWires ||
                           (leaving[wire.from] > maxCurvedWires && intoRow[rowOf(wire)] > maxCurvedWires);
    }

    GraphLayout& graphLayout_;
    const std::vector<Block>& blocks_;
    const VisibleMembers& members_;
    const CardFonts& fonts_;
    std::vector<LevelState> levels_;
    std::vector<int> boxOfItem_;
    /// A port is one value leaving one item.
    std::vector<int> portOfWire_;
    std::vector<float> portOffsets_;
    /// A port's net in its item's own level, and in the others by block and port.
    std::vector<NetState> homeNets_;
    std::unordered_map<uint64_t, NetState> awayNets_;
    std::vector<Hop> hops_;
    std::vector<size_t> firstHop_;
    std::vector<int> entered_;
};

} // namespace

void arrange(GraphLayout& graphLayout, const VisibleMembers& members, const CardFonts& fonts, BandPlacer& placer,
             std::array<LevelCache, 2>& cache) {
    Arranger(graphLayout, members, fonts).run(placer, cache);
}

} // namespace graft
