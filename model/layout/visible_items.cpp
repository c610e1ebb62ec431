#include "model/layout/visible_items.h"

#include "model/base/text.h"
#include "model/layout/folded_card.h"
#include "model/layout/ranking.h"

#include <algorithm>
#include <climits>
#include <map>
#include <unordered_map>

namespace graft {
namespace {

/// A value is far if more cards than this lie between its ends, and they do not merely lie side by side.
constexpr int farCards = 250;
constexpr int farRows = 24;

QString stubTitle(std::string_view name) {
    constexpr int longest = 28;
    if (name.ends_with("_output_0"))
        name.remove_suffix(std::string_view("_output_0").size());
    const QString text = toSingleLine(name, 1000);
    return text.size() > longest ? u'…' + text.right(longest - 1) : text;
}

/// "present.3.key" stands for "present.3.*".
std::string bundleName(std::string_view name) {
    const size_t digit = name.find_last_of("0123456789");
    const bool isNumbered = digit != std::string_view::npos && name.substr(digit + 1).starts_with('.');
    return isNumbered ? std::string(name.substr(0, digit + 2)) + '*' : std::string(name) + ", …";
}

class ItemSelector {
public:
    ItemSelector(GraphLayout& graphLayout, const CardFonts& fonts)
        : graphLayout_(graphLayout), diagram_(*graphLayout.diagram), fonts_(fonts), members_(diagram_.blocks.size()),
          extents_(diagram_.blocks.size()) {}

    VisibleMembers run() {
        graphLayout_.itemOfCard.resize(diagram_.cards.size());
        addMembers(0, 0);
        addWires();
        bundleWires();
        measureRanks();
        cutFarWires();
        widenFoldedCards();
        return std::move(members_);
    }

private:
    /// The items and rows that an unfolded block, or a single item, spans.
    struct Extent {
        int firstItem = 0;
        int lastItem = 0;
        int firstRank = INT_MAX;
        int lastRank = 0;
        int depth = 0;
    };

    int addItem(const GraphLayout::Item& item) {
        graphLayout_.items.push_back(item);
        return static_cast<int>(graphLayout_.items.size() - 1);
    }

    const Card* own(Card card) {
        card.size = measureCard(card, fonts_);
        return &graphLayout_.ownCards.emplace_back(std::move(card));
    }

    void hideIn(int block, int item) {
        for (const Member& member : diagram_.blocks[block].members) {
            if (member.isBlock)
                hideIn(member.index, item);
            else
                graphLayout_.itemOfCard[member.index] = item;
        }
    }

    void addMembers(int block, int depth) {
        extents_[block] = {.firstItem = static_cast<int>(graphLayout_.items.size()), .depth = depth};
        addToFrame(diagram_.blocks[block].members, block, depth);
        extents_[block].lastItem = static_cast<int>(graphLayout_.items.size()) - 1;
    }

    void addToFrame(const std::vector<Member>& members, int block, int depth) {
        for (const Member& member : members) {
            if (!member.isBlock) {
                graphLayout_.itemOfCard[member.index] = addItem({&diagram_.cards[member.index], block, member.index});
                members_[block].push_back({false, graphLayout_.itemOfCard[member.index]});
            } else if (const Block& inner = diagram_.blocks[member.index]; !graphLayout_.folding.isOpen(inner)) {
                members_[block].push_back(
                    {false, addItem({own(foldedCard(diagram_, inner)), block, -1, member.index})});
                hideIn(member.index, members_[block].back().index);
            } else if (inner.kind == Block::Kind::Section) {
                addToFrame(inner.members, block, depth);
            } else {
                members_[block].push_back(member);
                graphLayout_.frames.push_back({member.index, depth});
                addMembers(member.index, depth + 1);
            }
        }
    }

    void addWires() {
        std::set<std::pair<int, int>> intoFolded;
        graphLayout_.wires.reserve(diagram_.links.size());
        for (const Link& link : diagram_.links) {
            const int from = graphLayout_.itemOfCard[link.from];
            const int to = graphLayout_.itemOfCard[link.to];
            const bool isFolded = graphLayout_.items[to].block >= 0;
            if (!isFolded || (from != to && intoFolded.emplace(to, link.value).second))
                graphLayout_.wires.push_back({from, to, link.value, isFolded ? 0 : link.slot, link.isQuantized});
        }
    }

    bool isFolded(int item, Block::Kind kind) const {
        const int block = graphLayout_.items[item].block;
        return block >= 0 && diagram_.blocks[block].kind == kind;
    }

    /// Many wires between the same two cards become one. The inputs of a node stay apart, since they can be edited.
    void bundleWires() {
        constexpr int maxParallel = 2;
        std::vector<GraphLayout::Wire>& wires = graphLayout_.wires;
        const auto mayBundle = [&](const GraphLayout::Wire& wire) {
            return graphLayout_.items[wire.to].block >= 0 ||
                   (graphLayout_.items[wire.from].block >= 0 && wire.slot < 0);
        };
        std::map<std::pair<int, int>, int> parallel;
        for (const GraphLayout::Wire& wire : wires) {
            if (mayBundle(wire))
                ++parallel[{wire.from, wire.to}];
        }
        size_t kept = 0;
        for (GraphLayout::Wire& wire : wires) {
            if (mayBundle(wire)) {
                int& count = parallel[{wire.from, wire.to}];
                if (count == 0)
                    continue;
                const bool isSideWork = isFolded(wire.from, Block::Kind::Arithmetic) ||
                                        isFolded(wire.from, Block::Kind::Terminals) ||
                                        isFolded(wire.to, Block::Kind::Terminals);
                wire.isBundle = count > (isSideWork ? 1 : maxParallel);
                count = wire.isBundle ? 0 : count;
            }
            wires[kept++] = wire;
        }
        wires.resize(kept);
    }

    bool isInStack(int item) const {
        int block = graphLayout_.items[item].parent;
        while (block > 0 && !diagram_.blocks[block].isStack)
            block = diagram_.blocks[block].parent;
        return block > 0;
    }

    /// From one of the layers of a branch to its If.
    bool isLayerResult(const GraphLayout::Wire& wire) const {
        return !diagram_.branches.empty() &&
               graphLayout_.items[wire.to].cardNumber == diagram_.branches.back().endCard && isInStack(wire.from);
    }

    /// The block of numbered inputs or outputs that the item stands for or lies in, or 0.
    int terminalGroupOf(int item) const {
        const GraphLayout::Item& shown = graphLayout_.items[item];
        const int block = shown.block >= 0 ? shown.block : shown.parent;
        return diagram_.blocks[block].kind == Block::Kind::Terminals ? block : 0;
    }

    /// A cache has a wire for each unfolded layer, and they would form a wall. Only the shortest is spared.
    std::vector<bool> findWallWires() const {
        constexpr size_t maxPartners = 4;
        struct Group {
            std::set<int> partners;
            std::vector<size_t> wires;
        };
        std::map<int, Group> groups;
        std::vector<bool> isInWall(graphLayout_.wires.size());
        for (size_t number = 0; number < graphLayout_.wires.size(); ++number) {
            const GraphLayout::Wire& wire = graphLayout_.wires[number];
            isInWall[number] = isLayerResult(wire);
            const int source = terminalGroupOf(wire.from);
            if (const int group = source > 0 ? source : terminalGroupOf(wire.to); group > 0) {
                groups[group].partners.insert(source > 0 ? wire.to : wire.from);
                groups[group].wires.push_back(number);
            }
        }

        for (const auto& [block, group] : groups) {
            if (group.partners.size() <= maxPartners)
                continue;
            const bool areInputs = terminalGroupOf(graphLayout_.wires[group.wires.front()].from) == block;
            const int spared = graphLayout_.wires[areInputs ? group.wires.front() : group.wires.back()].value;
            for (const size_t wire : group.wires)
                isInWall[wire] = graphLayout_.wires[wire].value != spared;
        }
        return isInWall;
    }

    void widenFoldedCards() {
        std::map<const Card*, std::set<int>> outputs;
        for (const GraphLayout::Wire& wire : graphLayout_.wires) {
            if (graphLayout_.items[wire.from].block >= 0)
                outputs[graphLayout_.items[wire.from].card].insert(wire.value);
        }
        for (Card& card : graphLayout_.ownCards)
            widenForOutputs(card, outputs[&card].size());
    }

    void measureRanks() {
        std::vector<RankEdge> edges;
        edges.reserve(graphLayout_.wires.size());
        for (const GraphLayout::Wire& wire : graphLayout_.wires) {
            if (wire.from < wire.to)
                edges.push_back({wire.from, wire.to});
        }
        ranks_ = assignRanks(static_cast<int>(graphLayout_.items.size()), std::move(edges)).ranks;
        for (size_t item = 0; item < ranks_.size(); ++item) {
            for (int block = graphLayout_.items[item].parent; block > 0; block = diagram_.frameAround(block)) {
                extents_[block].firstRank = std::min(extents_[block].firstRank, ranks_[item]);
                extents_[block].lastRank = std::max(extents_[block].lastRank, ranks_[item]);
            }
        }
    }

    bool isFar(const GraphLayout::Wire& wire) const {
        if (wire.from >= wire.to)
            return true;
        if (std::cmp_less_equal(graphLayout_.items.size(), farCards))
            return false;
        // A wire runs down to the end of each frame that it leaves, and from the top of each that it enters.
        Extent left{wire.from, wire.from, ranks_[wire.from], ranks_[wire.from]};
        Extent entered{wire.to, wire.to, ranks_[wire.to], ranks_[wire.to]};
        for (int a = graphLayout_.items[wire.from].parent, b = graphLayout_.items[wire.to].parent; a != b;) {
            int& deeper = extents_[a].depth >= extents_[b].depth ? a : b;
            (&deeper == &a ? left : entered) = extents_[deeper];
            deeper = diagram_.frameAround(deeper);
        }
        const auto isLong = [](int cards, int rows) { return cards > farCards && rows > farRows; };
        return isLong(left.lastItem - wire.from, left.lastRank - ranks_[wire.from]) ||
               isLong(wire.to - entered.firstItem, ranks_[wire.to] - entered.firstRank) ||
               isLong(wire.to - wire.from, entered.firstRank - left.lastRank);
    }

    int addStub(int host, int otherEnd, const GraphLayout::Wire& wire) {
        const int value = wire.value;
        const Card*& card = stubCards_[2 * value + (wire.isBundle ? 1 : 0)];
        const std::string_view name = diagram_.valueName(value);
        if (!card)
            card = own({Card::Kind::Stub, Family::Shape,
                        ItemRef::ofValue(ItemRef::Kind::Value, diagram_.graphOfValue(value), name),
                        stubTitle(wire.isBundle ? bundleName(name) : std::string(name))});
        return addItem({card, graphLayout_.items[host].parent, graphLayout_.items[host].cardNumber, -1, otherEnd});
    }

    /// A folded layer's keys and values share one stub, such as "present.3.*".
    void mergeWallWires(std::vector<bool>& isInWall) {
        std::vector<GraphLayout::Wire>& wires = graphLayout_.wires;
        std::map<std::pair<int, bool>, size_t> firstOfLayer;
        size_t kept = 0;
        for (size_t number = 0; number < wires.size(); ++number) {
            const GraphLayout::Wire wire = wires[number];
            const bool arrives = isFolded(wire.from, Block::Kind::Terminals);
            const int layer = arrives ? wire.to : wire.from;
            if (isInWall[number] && graphLayout_.items[layer].block >= 0 && (arrives || endsInSummary(wire))) {
                if (const auto [first, isNew] = firstOfLayer.try_emplace({layer, arrives}, kept); !isNew) {
                    wires[first->second].isBundle = true;
                    continue;
                }
            }
            isInWall[kept] = isInWall[number];
            wires[kept++] = wire;
        }
        wires.resize(kept);
    }

    /// In a card that would get a stub for each layer.
    bool endsInSummary(const GraphLayout::Wire& wire) const {
        return isFolded(wire.to, Block::Kind::Terminals) || isLayerResult(wire);
    }

    void cutFarWires() {
        std::vector<bool> isInWall = findWallWires();
        mergeWallWires(isInWall);
        std::vector<size_t> far;
        for (size_t wire = 0; wire < graphLayout_.wires.size(); ++wire) {
            if (isInWall[wire] || isFar(graphLayout_.wires[wire]))
                far.push_back(wire);
        }
        std::unordered_map<int, int> departureOfValue;
        std::vector<Member> departures;
        std::vector<Member> arrivals;
        for (const size_t number : far) {
            const GraphLayout::Wire wire = graphLayout_.wires[number];

            if (endsInSummary(wire)) {
                graphLayout_.wires[number].to = addStub(wire.from, wire.to, wire);
                departures.push_back({false, graphLayout_.wires[number].to});
                continue;
            }
            if (const auto [departure, isNew] = departureOfValue.try_emplace(wire.value);
                isNew && !isFolded(wire.from, Block::Kind::Terminals)) {
                departure->second = addStub(wire.from, wire.to, wire);
                departures.push_back({false, departure->second});
                graphLayout_.wires.push_back({wire.from, departure->second, wire.value});
            }
            graphLayout_.wires[number].from = addStub(wire.to, wire.from, wire);
            arrivals.push_back({false, graphLayout_.wires[number].from});
        }
        // Arrivals read nothing and departures feed nothing, so first and last keeps the members sorted.
        std::unordered_map<int, std::vector<Member>> leading;
        for (const Member& arrival : arrivals)
            leading[graphLayout_.items[arrival.index].parent].push_back(arrival);
        for (const auto& [block, stubs] : leading)
            members_[block].insert(members_[block].begin(), stubs.begin(), stubs.end());
        for (const Member& departure : departures)
            members_[graphLayout_.items[departure.index].parent].push_back(departure);
    }

    GraphLayout& graphLayout_;
    const Diagram& diagram_;
    const CardFonts& fonts_;
    VisibleMembers members_;
    std::vector<Extent> extents_;
    std::vector<int> ranks_;
    std::unordered_map<int, const Card*> stubCards_;
};

} // namespace

VisibleMembers selectVisibleItems(GraphLayout& graphLayout, const CardFonts& fonts) {
    return ItemSelector(graphLayout, fonts).run();
}

} // namespace graft
