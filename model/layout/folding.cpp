#include "model/layout/folding.h"
#include "model/layout/block_tree.h"
#include "model/layout/folded_card.h"

#include <algorithm>
#include <map>
#include <queue>

namespace graft {
namespace {

/// What a canvas of 790 × 600 pixels shows at a zoom that is easy to read.
constexpr QSizeF screenRoom(1080, 820);
/// How far a picture may exceed that to show the inside of the model's main part.
constexpr double mainPartAllowance = 1.18;

/// Tells roughly how large a picture would be, without laying it out.
class SizeEstimate {
public:
    explicit SizeEstimate(const Diagram& diagram) : diagram_(diagram) {
        constexpr float letterWidth = 6.5;
        fonts_.row.latin.fill(letterWidth - 1);
        fonts_.title.latin.fill(letterWidth);
        fonts_.row.other = fonts_.title.other = letterWidth;
    }

    QSizeF of(const FoldState& state) { return sizeOfInside(0, state); }

private:
    QSizeF sizeOf(const Member& member, const FoldState& state) {
        constexpr QSizeF frame(70, 64);
        if (!member.isBlock)
            return diagram_.cards[member.index].size;
        const Block& block = diagram_.blocks[member.index];
        if (!state.isOpen(block))
            return measureCard(foldedCard(diagram_, block), fonts_);
        return sizeOfInside(member.index, state) + (block.kind == Block::Kind::Section ? QSizeF(0, 0) : frame);
    }

    QSizeF sizeOfInside(int block, const FoldState& state) {
        constexpr double straightGap = 40;
        constexpr double curvedGap = 62;
        constexpr double sideGap = 36;
        const std::vector<Member>& members = diagram_.blocks[block].members;
        std::vector<int>& ranks = ranks_[block];
        if (ranks.empty())
            ranks = assignRanks(static_cast<int>(members.size()), edgesBetweenMembers(diagram_, block)).ranks;
        struct Row {
            double width = 0;
            double height = 0;
            int boxes = 0;
        };
        std::map<int, Row> rows;
        for (size_t position = 0; position < members.size(); ++position) {
            const QSizeF size = sizeOf(members[position], state);
            Row& row = rows[ranks[position]];
            row = {row.width + size.width() + (row.boxes > 0 ? sideGap : 0), std::max(row.height, size.height()),
                   row.boxes + 1};
        }
        QSizeF size(0, 0);
        int boxesAbove = 0;
        for (const auto& [rank, row] : rows) {
            const double gap = std::max(boxesAbove, row.boxes) > 1 ? curvedGap : straightGap;
            size = {std::max(size.width(), row.width), size.height() + row.height + (boxesAbove > 0 ? gap : 0)};
            boxesAbove = row.boxes;
        }
        return size;
    }

    const Diagram& diagram_;
    CardFonts fonts_;
    std::map<int, std::vector<int>> ranks_;
};

bool belongsInOverview(const Diagram& diagram, const Block& block) {
    constexpr size_t maxMembers = 60;
    if (block.members.size() > maxMembers || block.repeats > 0 ||
        (block.kind != Block::Kind::Section && isForTraining(diagram, block)))
        return false;
    return block.kind != Block::Kind::Terminals && block.kind != Block::Kind::Arithmetic &&
           !diagram.blocks[block.parent].isStack;
}

} // namespace

void FoldState::setOpen(const Block& block, bool open) {
    if (open == openByDefault)
        skipped.erase(block.key);
    else
        skipped.insert(block.key);
}

FoldState foldingWithout(std::string_view scope) {
    return {.skipped = {'/' + std::string(scope) + "#0"}};
}

FoldState initialFolding(const Diagram& diagram) {
    const auto isSideWork = [](const Block& block) {
        return block.kind == Block::Kind::Terminals || block.kind == Block::Kind::Arithmetic;
    };
    const bool isPlain = diagram.cards.size() <= smallGraphCards && std::ranges::none_of(diagram.blocks, isSideWork);
    return isPlain ? FoldState() : overviewFolding(diagram);
}

FoldState overviewFolding(const Diagram& diagram) {
    constexpr int maxTries = 32;
    constexpr size_t maxItems = 200;
    FoldState state{false};
    if (diagram.blocks.front().members.size() > maxItems)
        return state;
    // The largest first, and of two equal ones the earlier.
    std::priority_queue<std::pair<int, int>> candidates;
    const auto offerMembers = [&](const Block& block) {
        for (const Member& member : block.members) {
            if (member.isBlock && belongsInOverview(diagram, diagram.blocks[member.index]))
                candidates.emplace(diagram.blocks[member.index].cardCount, -member.index);
        }
    };
    offerMembers(diagram.blocks.front());
    SizeEstimate estimate(diagram);
    for (int tries = 0; tries < maxTries && !candidates.empty(); ++tries) {
        const Block& block = diagram.blocks[-candidates.top().second];
        candidates.pop();
        const bool isMainPart = 4 * static_cast<size_t>(block.cardCount) > diagram.cards.size() &&
                                3 * block.cardCount > 2 * diagram.blocks[block.parent].cardCount;
        const QSizeF room = estimate.of(state).expandedTo(screenRoom * (isMainPart ? mainPartAllowance : 1));
        state.setOpen(block, true);
        // Branches are there to be compared, so both are shown alike.
        const bool isBranch = block.kind == Block::Kind::Branch ||
                              (isMainPart && diagram.blocks[block.parent].kind == Block::Kind::Branch);
        if (isBranch || estimate.of(state).expandedTo(room) == room)
            offerMembers(block);
        else
            state.setOpen(block, false);
    }
    return state;
}

void unfoldTo(FoldState& state, const Diagram& diagram, const std::vector<int>& cards) {
    constexpr int maxCardsRevealed = 40;
    std::map<int, int> cardsIn;
    for (const int card : cards) {
        for (int block = diagram.blockOfCard[card]; block > 0; block = diagram.blocks[block].parent)
            ++cardsIn[block];
    }
    for (const auto& [number, count] : cardsIn) {
        const Block& block = diagram.blocks[number];
        const bool holdsBlocks = std::ranges::any_of(block.members, &Member::isBlock);
        state.setOpen(block, count <= maxCardsRevealed || holdsBlocks || 2 * count < block.cardCount);
    }
}

} // namespace graft
