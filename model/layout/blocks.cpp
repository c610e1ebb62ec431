#include "model/layout/blocks.h"

#include "model/base/text.h"
#include "model/layout/block_tree.h"
#include "model/layout/repeats.h"
#include "model/layout/scopes.h"
#include "model/layout/sections.h"
#include "model/layout/side_work.h"
#include "model/layout/terminal_groups.h"

#include <QHashFunctions>

#include <QVarLengthArray>
#include <algorithm>
#include <map>

#include <climits>
#include <numeric>
#include <queue>
#include <unordered_map>

namespace graft {
namespace {

/// A frame around fewer cards is only clutter.
constexpr size_t smallestBlock = 4;

constexpr int noScope = -1;
constexpr int arithmeticScope = -2;

using Neighbors = QVarLengthArray<int, 2>;

/// Cards of one scope that can be drawn as one box.
struct Part {
    int scope;
    std::vector<int> cards;
};

class BlockBuilder {
public:
    explicit BlockBuilder(Diagram& diagram)
        : diagram_(diagram), scopes_(nodesOf(diagram)), work_(classifyWork(diagram)), producers_(diagram.cards.size()),
          readers_(diagram.cards.size()), state_(diagram.cards.size()), tallies_(scopes_.count()) {
        looks_.reserve(diagram.cards.size());
        layerLooks_.reserve(diagram.cards.size());
        for (const Card& card : diagram.cards) {
            layerLooks_.push_back(layerLook(card));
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
        findPaths();
    }

    void build() {
        diagram_.blockOfCard.resize(diagram_.cards.size());
        diagram_.blocks.emplace_back();
        if (diagram_.branches.empty())
            fillBlock(0, cardsBetween(0, static_cast<int>(diagram_.cards.size())), 0);
        else
            fillWithBranches();
        groupTerminals(diagram_);
        forEachLargeBlock(8, [&](int block) {
            if (!diagram_.blocks[block].isStack)
                stackRepeats(diagram_, block, looks_, work_);
        });
        countTwins();
        forEachLargeBlock(4, [&](int block) {
            if (diagram_.blocks[block].repeats == 0 && (block != 0 || diagram_.branches.empty()))
                divideIntoSections(diagram_, block, [this](int card) { return nameOfCard(card); });
        });
        renumberBlocks(diagram_);
        numberEqualTitles();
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

    /// Scratch space for one scope within the block being divided.
    struct Tally {
        size_t cards = 0;
        bool hasData = false;
    };

    static std::vector<const Node*> nodesOf(const Diagram& diagram) {
        std::vector<const Node*> nodes;
        nodes.reserve(diagram.contents.size());
        for (const Diagram::Contents& contents : diagram.contents)
            nodes.push_back(contents.node);
        return nodes;
    }

    static std::vector<int> cardsBetween(int first, int end) {
        std::vector<int> cards(end - first);
        std::iota(cards.begin(), cards.end(), first);
        return cards;
    }

    /// A card that only prepares a weight, or measures an input, belongs with its first reader.
    void findPaths() {
        paths_.resize(diagram_.cards.size());
        for (auto card = static_cast<int>(paths_.size()) - 1; card >= 0; --card) {
            paths_[card] = scopes_.pathOf(card);
            const Node* node = diagram_.contents[card].node;
            if (!node || readers_[card].empty())
                continue;
            const bool readsInput = producers_[card].size() == 1 && !diagram_.contents[producers_[card].front()].node;
            if (work_[card] == Work::Weights || (readsInput && paths_[card].empty() && node->is("Shape")))
                paths_[card] = paths_[readers_[card].front()];
            // Named after one of the modules that share the input, it would make them wait for each other.
            else if (readsInput && (node->is("Split") || node->is("Slice")) && isSharedByModules(card))
                paths_[card] = {};
        }
    }

    bool isSharedByModules(int card) const {
        return std::ranges::any_of(readers_[card], [&](int reader) { return scopeAt(reader, 0) != scopeAt(card, 0); });
    }

    int scopeAt(int card, size_t depth) const { return depth < paths_[card].size() ? paths_[card][depth] : noScope; }

    /// The module's name for a card with weights, such as "lm_head", and otherwise its operator.
    QString nameOfCard(int card) const {
        const bool isModule = work_[card] == Work::Data && diagram_.contents[card].usedParameters() > 1 &&
                              !paths_[card].empty() && scopes_.scope(paths_[card].back()).className.empty();
        const QString name = isModule ? scopes_.title(paths_[card].back()) : QString();
        return name.size() > 1 ? name : diagram_.cards[card].title;
    }

    /// Those that hold more than one part in `parts` of a graph that is not small. There are only a few.
    template <class Visit>
    void forEachLargeBlock(size_t parts, Visit visit) {
        const size_t count = diagram_.cards.size() > smallGraphCards ? diagram_.blocks.size() : 0;
        for (size_t number = 0; number < count; ++number) {
            const Block& block = diagram_.blocks[number];
            if (parts * block.cardCount > diagram_.cards.size() && block.kind != Block::Kind::Terminals &&
                block.kind != Block::Kind::Arithmetic && !isInRepeat(block) && !isForTraining(diagram_, block))
                visit(static_cast<int>(number));
        }
    }

    bool isInRepeat(const Block& block) const {
        return block.parent >= 0 &&
               (diagram_.blocks[block.parent].repeats > 0 || isInRepeat(diagram_.blocks[block.parent]));
    }

    void countTwins() {
        std::unordered_map<size_t, int> twins;
        for (const Block& block : diagram_.blocks)
            ++twins[block.signature];
        for (Block& block : diagram_.blocks) {
            block.twins = block.signature == 0 || block.kind != Block::Kind::Module ? 1 : twins[block.signature];
            if (block.isStack)
                countRepeats(block);
        }
    }

    void countRepeats(Block& stack) const {
        std::vector<size_t> layers;
        for (const Member& member : stack.members) {
            if (member.isBlock && diagram_.blocks[member.index].kind == Block::Kind::Module)
                layers.push_back(diagram_.blocks[member.index].layerSignature);
        }
        if (layers.size() > 1 && std::ranges::count(layers, layers.front()) == std::ssize(layers)) {
            stack.repeats = static_cast<int>(layers.size());
            stack.title += QStringLiteral(" ×") + toQString(stack.repeats);
        }
    }

    /// Tells apart the blocks in one frame that have the same title.
    void numberEqualTitles() {
        std::map<std::pair<int, QString>, int> seen;
        for (int block = 1; block < std::ssize(diagram_.blocks); ++block) {
            QString& title = diagram_.blocks[block].title;
            if (const int count = ++seen[{diagram_.frameAround(block), title}]; count > 1)
                title += formatMessage(QStringLiteral(" (%1)"), count);
        }
    }

    void addCards(int block, const std::vector<int>& cards) {
        for (const int card : cards) {
            diagram_.blocks[block].members.push_back({false, card});
            diagram_.blockOfCard[card] = block;
        }
    }

    void fillWithBranches() {
        const auto end = static_cast<int>(diagram_.cards.size());
        addCards(0, cardsBetween(0, diagram_.branches.front().firstCard));
        for (const Diagram::Branch& branch : diagram_.branches) {
            if (branch.firstCard == branch.endCard)
                continue;
            const int block = addBlock(
                {.key = toStdString(branch.title), .title = branch.title, .parent = 0, .kind = Block::Kind::Branch});
            fillBlock(block, cardsBetween(branch.firstCard, branch.endCard), 0);
        }
        addCards(0, cardsBetween(diagram_.branches.back().endCard, end));
        summarize(diagram_.blocks.front(), cardsBetween(0, end));
    }

    /// Names a block after one more scope, which holds all of its cards.
    void enterScope(Block& block, int scope) const {
        const QString title = scopes_.title(scope);
        // "layer1/layer1.0" would say it twice.
        const bool replaces = block.isStack || title.startsWith(block.title);
        block.title = replaces ? title : block.title + u'/' + title;
        block.isStack = scopes_.scope(scope).isStack;
    }

    /// The numbers of the scopes that this part of a stack holds.
    QString rangeOf(const std::vector<int>& cards, size_t depth) const {
        int lowest = INT_MAX;
        int highest = 0;
        for (const int card : cards) {
            if (const int scope = scopeAt(card, depth);
                scope != noScope && scopes_.scope(scopes_.scope(scope).parent).isStack) {
                lowest = std::min(lowest, scopes_.scope(scope).number);
                highest = std::max(highest, scopes_.scope(scope).number);
            }
        }
        return lowest > highest ? QString() : formatMessage(QStringLiteral(" %1–%2"), lowest, highest);
    }

    void fillBlock(int block, const std::vector<int>& cards, size_t depth) {
        // A scope with nothing but one other in it shares that one's frame.
        const auto allShareScope = [&] {
            const int first = state_[cards.front()].scope;
            return first >= 0 && std::ranges::all_of(cards, [&](int card) { return state_[card].scope == first; });
        };
        for (assignScopes(block, cards, depth); block != 0 && allShareScope(); assignScopes(block, cards, ++depth))
            enterScope(diagram_.blocks[block], state_[cards.front()].scope);
        if (Block& stack = diagram_.blocks[block]; stack.isStack)
            stack.title = (stack.title + rangeOf(cards, depth)).trimmed();
        std::map<int, int> partsSoFar;
        for (const Part& part : divide(block, cards)) {
            if (part.scope == noScope || part.cards.size() < smallestBlock || part.cards.size() == cards.size()) {
                addCards(block, part.cards);
                continue;
            }
            const int inner = addBlock(blockFor(part.scope, block, partsSoFar[part.scope]++));
            if (part.scope == arithmeticScope) {
                addCards(inner, part.cards);
                summarize(diagram_.blocks[inner], part.cards);
            } else {
                fillBlock(inner, part.cards, depth + 1);
            }
        }
        summarize(diagram_.blocks[block], cards);
    }

    Block blockFor(int scope, int parent, int earlierParts) const {
        const std::string prefix = diagram_.blocks[parent].key + '/';
        const std::string suffix = '#' + std::to_string(earlierParts);
        if (scope == arithmeticScope)
            return {.key = prefix + suffix,
                    .title = Tr::tr("masks and shapes"),
                    .parent = parent,
                    .kind = Block::Kind::Arithmetic};
        const Scopes::Scope& named = scopes_.scope(scope);
        return {.key = prefix + std::string(named.name) + (named.isStack ? "*" : "") + suffix,
                .title = scopes_.title(scope),
                .parent = parent,
                .isStack = named.isStack};
    }

    int addBlock(Block block) {
        const auto number = static_cast<int>(diagram_.blocks.size());
        diagram_.blocks[block.parent].members.push_back({true, number});
        diagram_.blocks.push_back(std::move(block));
        return number;
    }

    void assignScopes(int block, const std::vector<int>& cards, size_t depth) {
        for (const int card : cards) {
            state_[card] = {.block = block, .scope = scopeAt(card, depth)};
            if (state_[card].scope != noScope)
                tallies_[state_[card].scope] = {};
        }
        for (const int card : cards) {
            if (const int scope = state_[card].scope; scope != noScope) {
                ++tallies_[scope].cards;
                tallies_[scope].hasData = tallies_[scope].hasData || work_[card] != Work::Masks;
            }
        }
        bool hasBlocks = false;
        for (const int card : cards) {
            int& scope = state_[card].scope;
            if (scope != noScope && (tallies_[scope].cards < smallestBlock || !tallies_[scope].hasData))
                scope = noScope;
            hasBlocks = hasBlocks || scope != noScope;
        }
        if (hasBlocks)
            adoptEnclosedCards(block, cards);
        for (const int card : cards) {
            if (work_[card] == Work::Masks && state_[card].scope == noScope)
                state_[card].scope = arithmeticScope;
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

    /// A topological sort of the scopes. Where they wait for each other, the arithmetic or else the earliest gives up
    /// what it can so far.
    std::vector<Part> divide(int block, const std::vector<int>& cards) {
        std::vector<Group> groups = formGroups(block, cards);
        std::priority_queue<int, std::vector<int>, std::greater<>> free;
        for (size_t group = 0; group < groups.size(); ++group) {
            if (groups[group].waitingFor == 0)
                free.push(static_cast<int>(group));
        }
        constexpr int taken = -1;
        const auto arithmetic = std::ranges::find(groups, arithmeticScope, &Group::scope);
        std::vector<Part> parts;
        for (auto earliest = cards.begin(); earliest != cards.end();) {
            int current = state_[*earliest].group;
            if (!free.empty()) {
                current = free.top();
                free.pop();
            } else if (arithmetic != groups.end() && !arithmetic->ready.empty()) {
                current = static_cast<int>(arithmetic - groups.begin());
            }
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
            block.parameters += diagram_.contents[card].usedParameters();
            block.signature = qHashMulti(block.signature, looks_[card]);
            block.layerSignature += layerLooks_[card];
            for (const int producer : producers_[card]) {
                const auto inside =
                    std::lower_bound(cards.begin(), cards.begin() + static_cast<ptrdiff_t>(position), producer);
                block.signature = qHashMulti(block.signature, *inside == producer ? inside - cards.begin() : -1);
            }
        }
        if (block.layerSignature == 0)
            block.layerSignature = block.signature;
    }

    /// A hash of a layer's operator and matrices, and 0 for other cards. Exporters share equal vectors between layers.
    size_t layerLook(const Card& card) const {
        if (card.family != Family::Layer && card.family != Family::Custom)
            return 0;
        size_t look = card.family == Family::Layer ? qHash(card.title) : 0;
        for (const CardRow& row : card.rows) {
            const GraphIndex::Value* value = row.item ? diagram_.index.find(row.item->name) : nullptr;
            if (value && value->initializer && value->initializer->dims.size() > 1)
                look = qHashRange(value->initializer->dims.begin(), value->initializer->dims.end(), look);
        }
        return look;
    }

    Diagram& diagram_;
    Scopes scopes_;
    std::vector<Work> work_;
    std::vector<std::span<const int>> paths_;
    /// A hash of each card's operator and rows.
    std::vector<size_t> looks_;
    std::vector<size_t> layerLooks_;
    std::vector<Neighbors> producers_;
    std::vector<Neighbors> readers_;
    std::vector<CardState> state_;
    std::vector<Tally> tallies_;
};

} // namespace

void groupIntoBlocks(Diagram& diagram) {
    BlockBuilder(diagram).build();
}

} // namespace graft
