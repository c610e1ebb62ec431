#include "model/layout/block_tree.h"

namespace graft {
namespace {

void labelCards(const Diagram& diagram, const Member& member, int label, std::vector<int>& labels) {
    if (!member.isBlock) {
        labels[member.index] = label;
        return;
    }
    for (const Member& inner : diagram.blocks[member.index].members)
        labelCards(diagram, inner, label, labels);
}

int moveBlock(Diagram& diagram, int block, int parent, std::vector<Block>& sorted) {
    const auto number = static_cast<int>(sorted.size());
    std::vector<Member> members = std::move(diagram.blocks[block].members);
    sorted.push_back(std::move(diagram.blocks[block]));
    for (Member& member : members) {
        if (member.isBlock)
            member.index = moveBlock(diagram, member.index, number, sorted);
        else
            diagram.blockOfCard[member.index] = number;
    }
    sorted[number].parent = parent;
    sorted[number].members = std::move(members);
    return number;
}

} // namespace

std::vector<RankEdge> edgesBetweenMembers(const Diagram& diagram, int block) {
    std::vector<int> memberOfCard(diagram.cards.size(), -1);
    const std::vector<Member>& members = diagram.blocks[block].members;
    for (size_t position = 0; position < members.size(); ++position)
        labelCards(diagram, members[position], static_cast<int>(position), memberOfCard);
    std::vector<RankEdge> edges;
    for (const Link& link : diagram.links) {
        const int from = memberOfCard[link.from];
        const int to = memberOfCard[link.to];
        if (from >= 0 && from < to && (edges.empty() || edges.back().from != from || edges.back().to != to))
            edges.push_back({from, to});
    }
    return edges;
}

int firstCardOf(const Diagram& diagram, Member member) {
    while (member.isBlock)
        member = diagram.blocks[member.index].members.front();
    return member.index;
}

int cardCountOf(const Diagram& diagram, const Member& member) {
    return member.isBlock ? diagram.blocks[member.index].cardCount : 1;
}

bool isTerminal(const Diagram& diagram, const Member& member) {
    return member.isBlock ? diagram.blocks[member.index].kind == Block::Kind::Terminals
                          : diagram.cards[member.index].kind == Card::Kind::Terminal;
}

bool isForTraining(const Diagram& diagram, const Block& block) {
    if (block.parent < 0)
        return false;
    const Family family = diagram.cards[firstCardOf(diagram, block.members.front())].family;
    return family == Family::Loss || family == Family::Penalty || family == Family::Gradient;
}

Member addBlockAround(Diagram& diagram, Block block) {
    const auto number = static_cast<int>(diagram.blocks.size());
    for (const Member& member : block.members) {
        block.cardCount += cardCountOf(diagram, member);
        if (member.isBlock) {
            Block& inner = diagram.blocks[member.index];
            inner.parent = number;
            block.nodeCount += inner.nodeCount;
            block.parameters += inner.parameters;
        } else {
            diagram.blockOfCard[member.index] = number;
            block.nodeCount += diagram.contents[member.index].nodeCount;
            block.parameters += diagram.contents[member.index].usedParameters();
        }
    }
    diagram.blocks.push_back(std::move(block));
    return {true, number};
}

void renumberBlocks(Diagram& diagram) {
    std::vector<Block> sorted;
    sorted.reserve(diagram.blocks.size());
    moveBlock(diagram, 0, -1, sorted);
    diagram.blocks = std::move(sorted);
}

} // namespace graft
