#include "model/layout/visible_items.h"

#include "model/base/text.h"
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

Card foldedCard(const Diagram& diagram, const Block& block) {
    Card card{.kind = Card::Kind::FoldedBlock, .family = Family::Block, .title = block.title};
    card.rows.push_back({Tr::tr("nodes"), compactCount(block.nodeCount)});
    if (block.parameters > 0)
        card.rows.push_back({Tr::tr("parameters"), compactCount(block.parameters)});
    std::map<size_t, int> kinds;
    int inner = 0;
    for (const Member& member : block.members) {
        if (member.isBlock && block.isStack) {
            ++inner;
            ++kinds[diagram.blocks[member.index].signature];
        }
    }
    const int alike =
        kinds.empty() ? 0 : std::ranges::max_element(kinds, {}, &std::pair<const size_t, int>::second)->second;
    if (alike > 1)
        card.rows.push_back({Tr::tr("identical blocks"),
                             alike == inner ? toQString(alike) : formatMessage(Tr::tr("%1 of %2"), alike, inner)});
    else if (block.twins > 1)
        card.rows.push_back({Tr::tr("identical to"), Tr::tr("%n other(s)", nullptr, block.twins - 1)});
    return card;
}

QString stubTitle(std::string_view name) {
    constexpr int longest = 28;
    if (name.ends_with("_output_0"))
        name.remove_suffix(std::string_view("_output_0").size());
    const QString text = toSingleLine(name, 1000);
    return text.size() > longest ? u'…' + text.right(longest - 1) : text;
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
        widenFoldedCards();
        measureRanks();
        cutFarWires();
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
        for (const Member& member : diagram_.blocks[block].members) {
            if (!member.isBlock) {
                graphLayout_.itemOfCard[member.index] = addItem({&diagram_.cards[member.index], block, member.index});
                members_[block].push_back({false, graphLayout_.itemOfCard[member.index]});
            } else if (const Block& inner = diagram_.blocks[member.index]; graphLayout_.folding.isOpen(inner)) {
                members_[block].push_back(member);
                graphLayout_.frames.push_back({member.index, depth});
                addMembers(member.index, depth + 1);
            } else {
                members_[block].push_back(
                    {false, addItem({own(foldedCard(diagram_, inner)), block, -1, member.index})});
                hideIn(member.index, members_[block].back().index);
            }
        }
        extents_[block].lastItem = static_cast<int>(graphLayout_.items.size()) - 1;
    }

    void addWires() {
        std::set<std::pair<int, int>> intoFolded;
        graphLayout_.wires.reserve(diagram_.links.size());
        for (const Link& link : diagram_.links) {
            const int from = graphLayout_.itemOfCard[link.from];
            const int to = graphLayout_.itemOfCard[link.to];
            const bool isFolded = graphLayout_.items[to].block >= 0;
            if (!isFolded || (from != to && intoFolded.emplace(to, link.value).second))
                graphLayout_.wires.push_back({from, to, link.value, isFolded ? 0 : link.slot});
        }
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
            for (int block = graphLayout_.items[item].parent; block > 0; block = diagram_.blocks[block].parent) {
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
            deeper = diagram_.blocks[deeper].parent;
        }
        const auto isLong = [](int cards, int rows) { return cards > farCards && rows > farRows; };
        return isLong(left.lastItem - wire.from, left.lastRank - ranks_[wire.from]) ||
               isLong(wire.to - entered.firstItem, ranks_[wire.to] - entered.firstRank) ||
               isLong(wire.to - wire.from, entered.firstRank - left.lastRank);
    }

    int addStub(int host, int otherEnd, int value) {
        const Card*& card = stubCards_[value];
        const std::string_view name = diagram_.index.value(value).name;
        if (!card)
            card = own({Card::Kind::Stub, Family::Shape,
                        ItemRef::ofValue(ItemRef::Kind::Value, graphLayout_.graph(), name), stubTitle(name)});
        return addItem({card, graphLayout_.items[host].parent, graphLayout_.items[host].cardNumber, -1, otherEnd});
    }

    void cutFarWires() {
        std::vector<size_t> far;
        for (size_t wire = 0; wire < graphLayout_.wires.size(); ++wire) {
            if (isFar(graphLayout_.wires[wire]))
                far.push_back(wire);
        }
        std::unordered_map<int, int> departureOfValue;
        std::vector<Member> departures;
        std::vector<Member> arrivals;
        for (const size_t number : far) {
            const GraphLayout::Wire wire = graphLayout_.wires[number];
            if (const auto [departure, isNew] = departureOfValue.try_emplace(wire.value); isNew) {
                departure->second = addStub(wire.from, wire.to, wire.value);
                departures.push_back({false, departure->second});
                graphLayout_.wires.push_back({wire.from, departure->second, wire.value});
            }
            graphLayout_.wires[number].from = addStub(wire.to, wire.from, wire.value);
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
