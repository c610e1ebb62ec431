#include "model/layout/folding.h"

#include <algorithm>
#include <map>

namespace graft {

void FoldState::setOpen(const Block& block, bool open) {
    if (open == openByDefault)
        skipped.erase(block.key);
    else
        skipped.insert(block.key);
}

FoldState initialFolding(const Diagram& diagram) {
    constexpr size_t maxCardsUnfolded = 150;
    return diagram.cards.size() <= maxCardsUnfolded ? FoldState() : overviewFolding(diagram);
}

FoldState overviewFolding(const Diagram& diagram) {
    constexpr size_t longestOpenStack = 8;
    constexpr size_t fewItems = 24;
    constexpr size_t maxItems = 60;
    // A block that holds a large share of the model says nothing while it is folded, unless it is a long stack.
    FoldState state{false};
    size_t items = diagram.blocks.front().members.size();
    for (const Block& block : diagram.blocks) {
        if (block.parent < 0 || !state.isOpen(diagram.blocks[block.parent]) || diagram.blocks[block.parent].isStack)
            continue;
        const bool holdsMuch = block.twins == 1 && 3 * static_cast<size_t>(block.cardCount) > diagram.cards.size();
        const bool holdsNearlyAll = 5 * static_cast<size_t>(block.cardCount) > 4 * diagram.cards.size();
        const size_t itemsIfOpen = items + block.members.size() - 1;
        if (holdsMuch && itemsIfOpen <= (holdsNearlyAll ? maxItems : fewItems) &&
            (!block.isStack || block.members.size() <= longestOpenStack)) {
            state.setOpen(block, true);
            items = itemsIfOpen;
        }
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
