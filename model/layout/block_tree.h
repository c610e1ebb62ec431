#pragma once

#include "model/layout/diagram.h"
#include "model/layout/ranking.h"

namespace graft {

/// A graph of up to this many cards is read card by card, and gets no blocks beyond those that its names give.
inline constexpr size_t smallGraphCards = 30;

/// Which of the block's members feed which, by their positions. It looks at all of the diagram's links.
std::vector<RankEdge> edgesBetweenMembers(const Diagram& diagram, int block);

int firstCardOf(const Diagram& diagram, Member member);
int cardCountOf(const Diagram& diagram, const Member& member);
/// An input, an output, or a block of them.
bool isTerminal(const Diagram& diagram, const Member& member);

/// A loss, a penalty or the backward pass, which are not part of the architecture.
bool isForTraining(const Diagram& diagram, const Block& block);

/// Adds `block`, and takes its members from their present blocks. The caller puts it among its parent's members.
Member addBlockAround(Diagram& diagram, Block block);

/// Numbers the blocks so that each comes after the one around it.
void renumberBlocks(Diagram& diagram);

} // namespace graft
