#include "model/layout/totals.h"

namespace graft {

Totals& Totals::operator+=(const Totals& other) {
    return *this = {nodes + other.nodes, parameters + other.parameters, bytes + other.bytes,
                    multiplyAdds + other.multiplyAdds};
}

Totals totalsOfCard(const Diagram& diagram, int card, const Cost& cost) {
    const Diagram::Contents& contents = diagram.contents[card];
    // Only one of the branches runs, and the If counts it.
    return {contents.nodeCount, contents.parameters, contents.bytes,
            contents.node && !diagram.isInBranch(card) ? cost.of(contents.node->id) : Estimate()};
}

std::vector<Totals> totalsByBlock(const Diagram& diagram, const Cost& cost) {
    std::vector<Totals> totals(diagram.blocks.size());
    for (size_t card = 0; card < diagram.cards.size(); ++card)
        totals[diagram.blockOfCard[card]] += totalsOfCard(diagram, static_cast<int>(card), cost);
    // A block comes after the one around it.
    for (size_t block = totals.size() - 1; block > 0; --block)
        totals[diagram.blocks[block].parent] += totals[block];
    return totals;
}

std::map<std::string, Totals> totalsByOperator(const Diagram& diagram, const Cost& cost) {
    std::map<std::string, Totals> totals;
    for (const NodePtr& node : diagram.index.graph().nodes)
        ++totals[node->opType].nodes;
    for (size_t card = 0; card < diagram.cards.size(); ++card) {
        Totals own = totalsOfCard(diagram, static_cast<int>(card), cost);
        own.nodes = diagram.isInBranch(static_cast<int>(card)) ? 1 : 0;
        if (const Node* node = diagram.contents[card].node)
            totals[node->opType] += own;
    }
    return totals;
}

} // namespace graft
