#include "model/layout/folded_card.h"

#include "model/base/text.h"
#include "model/layout/block_tree.h"

namespace graft {

Card foldedCard(const Diagram& diagram, const Block& block) {
    Card card{.kind = Card::Kind::FoldedBlock, .family = Family::Block, .title = block.title};
    if (block.kind == Block::Kind::Terminals) {
        card.family = diagram.cards[firstCardOf(diagram, block.members.front())].family;
    } else if (block.kind == Block::Kind::Arithmetic) {
        card.family = Family::Shape;
    } else {
        card.rows.push_back({Tr::tr("%n node(s)", nullptr, block.nodeCount),
                             block.parameters > 0
                                 ? formatMessage(Tr::tr("%1 parameters"), compactCount(block.parameters))
                                 : QString()});
    }
    return card;
}

} // namespace graft
