#include "model/layout/blocks.h"

#include "model/base/text.h"
#include "model/layout/scopes.h"

#include <QHashFunctions>

#include <QVarLengthArray>
#include <algorithm>
#include <map>

#include <numeric>
#include <queue>
#include <unordered_map>

namespace graft {
namespace {

/// A frame around fewer cards is only clutter.
constexpr size_t smallestBlock = 4;
/// From this many on, the cards beside a much larger block are gathered too, so that folding shows the architecture.
constexpr size_t manyLooseCards = 16;

constexpr int noScope = -1;
constexpr int looseScope = -2;

using Neighbors = QVarLengthArray<int, 2>;

/// Cards of one scope that can be drawn as one box.
struct Part {
    int scope;
    std::vector<int> cards;
};

class BlockBuilder {
public:
    explicit BlockBuilder(Diagram& diagram)
        : diagram_(diagram), scopes_(nodesOf(diagram)), producers_(diagram.cards.size()),
          readers_(diagram.cards.size()), state_(diagram.cards.size()) {
        looks_.reserve(diagram.cards.size());
        for (const Card& card : diagram.cards) {
            size_t& look = looks_.emplace_back(qHash(card.title));
            for (const CardRow& row : card.rows)
                look = qHash(row.detail, look + 1);
        }
        for (const Link& link : diagram.links) {
            if (link.from < link.to) {
                producers_[link.to].push_back(link.from);
                readers_[link.from].push_back(link.to);
            }
        }
    }

    void build() {
        std::vector<int> all(diagram_.cards.size());
        std::iota(all.begin(), all.end(), 0);
        diagram_.blockOfCard.resize(all.size());
        diagram_.blocks.emplace_back();
        fillBlock(0, all, 0);
        std::unordered_map<size_t, int> twins;
        for (const Block& block : diagram_.blocks)
            ++twins[block.signature];
        for (Block& block : diagram_.blocks)
            block.twins = twins[block.signature];
    }

private:
    /// Scratch space for the cards of the block being divided, which `block` tells from all others.
    struct CardState {
        int block = -1;
        int scope = noScope;
        int group = 0;
        int waitingFor = 0;
        int scopeBefore = noScope;
        int scopeAfter = noScope;
    };

    static std::vector<const Node*> nodesOf(const Diagram& diagram) {
        std::vector<const Node*> nodes;
        nodes.reserve(diagram.contents.size());
        for (const Diagram::Contents& contents : diagram.contents)
            nodes.push_back(contents.node);
        return nodes;
    }

    int scopeAt(int card, size_t depth) const {
        const auto path = scopes_.pathOf(card);
        return depth < path.size() ? path[depth] : noScope;
    }

    void fillBlock(int block, const std::vector<int>& cards, size_t depth) {
        // A scope with nothing but one other in it shares that one's frame.
        const auto allShareScope = [&] {
            const int first = scopeAt(cards.front(), depth);
            return first != noScope &&
                   std::ranges::all_of(cards, [&](int card) { return scopeAt(card, depth) == first; });
        };
        for (; block != 0 && allShareScope(); ++depth) {
            const int scope = scopeAt(cards.front(), depth);
            diagram_.blocks[block].title += u'/' + scopes_.title(scope);
            diagram_.blocks[block].isStack = scopes_.scope(scope).isStack;
        }
        assignScopes(block, cards, depth);
        std::map<int, int> partsSoFar;
        for (const Part& part : divide(block, cards)) {
            if (part.scope == noScope || part.cards.size() < smallestBlock || part.cards.size() == cards.size()) {
                for (const int card : part.cards) {
                    diagram_.blocks[block].members.push_back({false, card});
                    diagram_.blockOfCard[card] = block;
                }
                continue;
            }
            const int inner = addBlock(block, part.scope, partsSoFar[part.scope]++);
            fillBlock(inner, part.cards, depth + 1);
        }
        summarize(diagram_.blocks[block], cards);
    }

    int addBlock(int parent, int scope, int earlierParts) {
        const bool isLoose = scope == looseScope;
        Block block{.title = isLoose ? Tr::tr("other nodes") : scopes_.title(scope),
                    .parent = parent,
                    .isStack = !isLoose && scopes_.scope(scope).isStack};
        block.key = diagram_.blocks[parent].key + '/' + std::string(isLoose ? "" : scopes_.scope(scope).name) +
                    (block.isStack ? "*" : "") + '#' + std::to_string(earlierParts);
        const auto number = static_cast<int>(diagram_.blocks.size());
        diagram_.blocks.push_back(std::move(block));
        diagram_.blocks[parent].members.push_back({true, number});
        return number;
    }

    void assignScopes(int block, const std::vector<int>& cards, size_t depth) {
        std::unordered_map<int, size_t> sizes;
        for (const int card : cards) {
            state_[card] = {.block = block, .scope = scopeAt(card, depth)};
            ++sizes[state_[card].scope];
        }
        size_t cardsInBlocks = 0;
        for (const int card : cards) {
            CardState& state = state_[card];
            if (state.scope != noScope && sizes[state.scope] < smallestBlock)
                state.scope = noScope;
            cardsInBlocks += state.scope == noScope ? 0 : 1;
        }
        if (cardsInBlocks == 0)
            return;
        adoptEnclosedCards(block, cards);
        std::vector<int> loose;
        std::ranges::copy_if(cards, std::back_inserter(loose), [&](int card) {
            return state_[card].scope == noScope && scopeAt(card, depth) == noScope && diagram_.contents[card].node;
        });
        if (loose.size() >= manyLooseCards && cardsInBlocks >= 4 * loose.size()) {
            for (const int card : loose)
                state_[card].scope = looseScope;
        }
    }

    /// A card without a scope that lies between two cards of one scope joins them, or it would cut that scope in two.
    void adoptEnclosedCards(int block, const std::vector<int>& cards) {
        const auto nearestScope = [&](const Neighbors& neighbors, int CardState::* passedOn, bool latest) {
            int best = -1;
            int scope = noScope;
            for (const int other : neighbors) {
                const CardState& state = state_[other];
                const int offered = state.scope == noScope ? state.*passedOn : state.scope;
                if (state.block == block && offered != noScope && (best < 0 || (other > best) == latest)) {
                    best = other;
                    scope = offered;
                }
            }
            return scope;
        };
        for (const int card : cards) {
            if (state_[card].scope == noScope)
                state_[card].scopeBefore = nearestScope(producers_[card], &CardState::scopeBefore, true);
        }
        for (auto card = cards.rbegin(); card != cards.rend(); ++card) {
            CardState& state = state_[*card];
            if (state.scope != noScope)
                continue;
            state.scopeAfter = nearestScope(readers_[*card], &CardState::scopeAfter, false);
            if (state.scopeAfter == state.scopeBefore)
                state.scope = state.scopeAfter;
        }
    }

    struct Group {
        int scope;
        /// Links from other groups whose producers have not been taken yet.
        int waitingFor = 0;
        std::vector<int> ready{};
    };

    std::vector<Group> formGroups(int block, const std::vector<int>& cards) {
        std::vector<Group> groups;
        std::unordered_map<int, int> groupOfScope;
        for (const int card : cards) {
            CardState& state = state_[card];
            const auto next = static_cast<int>(groups.size());
            state.group = state.scope == noScope ? next : groupOfScope.try_emplace(state.scope, next).first->second;
            if (state.group == next)
                groups.push_back({state.scope});
            for (const int producer : producers_[card]) {
                if (state_[producer].block == block) {
                    ++state.waitingFor;
                    groups[state.group].waitingFor += state_[producer].group == state.group ? 0 : 1;
                }
            }
            if (state.waitingFor == 0)
                groups[state.group].ready.push_back(card);
        }
        return groups;
    }

    /// A topological sort of the scopes. Where they wait for each other, the earliest gives up what it can so far.
    std::vector<Part> divide(int block, const std::vector<int>& cards) {
        std::vector<Group> groups = formGroups(block, cards);
        std::priority_queue<int, std::vector<int>, std::greater<>> free;
        for (size_t group = 0; group < groups.size(); ++group) {
            if (groups[group].waitingFor == 0)
                free.push(static_cast<int>(group));
        }
        constexpr int taken = -1;
        std::vector<Part> parts;
        for (auto earliest = cards.begin(); earliest != cards.end();) {
            const int current = free.empty() ? state_[*earliest].group : free.top();
            if (!free.empty())
                free.pop();
            Part part{groups[current].scope, std::exchange(groups[current].ready, {})};
            for (size_t i = 0; i < part.cards.size(); ++i) {
                state_[part.cards[i]].waitingFor = taken;
                for (const int reader : readers_[part.cards[i]]) {
                    CardState& state = state_[reader];
                    if (state.block != block)
                        continue;
                    if (--state.waitingFor == 0)
                        (state.group == current ? part.cards : groups[state.group].ready).push_back(reader);
                    if (state.group != current && --groups[state.group].waitingFor == 0)
                        free.push(state.group);
                }
            }
            std::ranges::sort(part.cards);
            parts.push_back(std::move(part));
            earliest = std::find_if(earliest, cards.end(), [&](int card) { return state_[card].waitingFor != taken; });
        }
        return parts;
    }

    void summarize(Block& block, const std::vector<int>& cards) const {
        block.cardCount = static_cast<int>(cards.size());
        for (size_t position = 0; position < cards.size(); ++position) {
            const int card = cards[position];
            block.nodeCount += diagram_.contents[card].nodeCount;
            block.parameters += diagram_.contents[card].parameters;
            block.signature = qHashMulti(block.signature, looks_[card]);
            for (const int producer : producers_[card]) {
                const auto inside =
                    std::lower_bound(cards.begin(), cards.begin() + static_cast<ptrdiff_t>(position), producer);
                block.signature = qHashMulti(block.signature, *inside == producer ? inside - cards.begin() : -1);
            }
        }
    }

    Diagram& diagram_;
    Scopes scopes_;
    /// A hash of each card's operator and rows.
    std::vector<size_t> looks_;
    std::vector<Neighbors> producers_;
    std::vector<Neighbors> readers_;
    std::vector<CardState> state_;
};

} // namespace

void groupIntoBlocks(Diagram& diagram) {
    BlockBuilder(diagram).build();
}

} // namespace graft
