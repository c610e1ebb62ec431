#include "widgets/canvas/marks.h"

#include "model/layout/totals.h"

#include <cmath>

#include <algorithm>

namespace graft {
namespace {

/// The cards that feed or follow any of `starts`, and those themselves.
std::vector<bool> relatedCards(const Diagram& diagram, const std::vector<int>& starts) {
    std::vector<bool> follows(diagram.cards.size());
    for (const int card : starts)
        follows[card] = true;
    std::vector<bool> feeds = follows;
    // Links are sorted by their readers, and producers come first, so one sweep each way is enough.
    for (const Link& link : diagram.links)
        follows[link.to] = follows[link.to] || follows[link.from];
    for (auto link = diagram.links.rbegin(); link != diagram.links.rend(); ++link)
        feeds[link->from] = feeds[link->from] || feeds[link->to];
    for (size_t card = 0; card < feeds.size(); ++card)
        feeds[card] = feeds[card] || follows[card];
    return feeds;
}

void dimUnrelated(const Picture& picture, const std::vector<int>& selectedCards, Marks& marks) {
    const std::vector<bool> related = relatedCards(*picture.diagram, selectedCards);
    for (size_t item = 0; item < picture.items.size(); ++item) {
        const int card = picture.items[item].cardNumber;
        marks.items[item].isDimmed = card < 0 || !related[card];
    }
    for (size_t card = 0; card < related.size(); ++card) {
        if (related[card])
            marks.items[picture.itemOfCard[card]].isDimmed = false;
    }
}

void addHeat(const Picture& picture, const MarkSources& sources, Marks& marks) {
    std::vector<double> amounts(picture.items.size());
    for (size_t card = 0; card < picture.itemOfCard.size(); ++card) {
        const Totals totals = totalsOfCard(*picture.diagram, static_cast<int>(card), sources.costs);
        amounts[picture.itemOfCard[card]] +=
            sources.colouring == Colouring::Compute ? totals.multiplyAdds : static_cast<double>(totals.parameters);
    }
    marks.greatestAmount = amounts.empty() ? 0 : std::ranges::max(amounts);
    // By the root, or one embedding would leave all else white.
    for (size_t item = 0; item < amounts.size(); ++item)
        marks.items[item].heat =
            amounts[item] > 0 ? static_cast<float>(std::sqrt(amounts[item] / marks.greatestAmount)) : 0;
}

} // namespace

std::vector<int> itemsShowing(const Picture& picture, const ItemSet& refs) {
    std::vector<int> items;
    for (const int card : picture.diagram->cardsShowing(refs))
        items.push_back(picture.itemOfCard[card]);
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

Marks marksFor(const Picture& picture, const MarkSources& sources) {
    Marks marks{std::vector<Marks::ItemMarks>(picture.items.size()), 0, sources.selection, {}};
    if (sources.colouring != Colouring::Family)
        addHeat(picture, sources, marks);
    const Diagram& diagram = *picture.diagram;
    const std::vector<int> selectedCards = diagram.cardsShowing(sources.selection);
    for (const int card : selectedCards) {
        const int item = picture.itemOfCard[card];
        marks.items[item].isSelected |=
            picture.items[item].block >= 0 || sources.selection.contains(diagram.cards[card].item);
    }
    for (const ItemRef& item : sources.selection) {
        if (item.kind == ItemRef::Kind::Value && item.graph == picture.graph())
            marks.values.insert(diagram.index.numberOf(item.name));
    }
    for (const int item : itemsShowing(picture, sources.added))
        marks.items[item].isAdded = true;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        ItemSet causes;
        for (const Problem& problem : sources.problems) {
            if (problem.severity == severity && problem.item)
                causes.insert(itemWithin(*diagram.model, picture.graph(), *problem.item));
        }
        for (const int item : itemsShowing(picture, causes))
            (severity == Severity::Error ? marks.items[item].hasError : marks.items[item].hasWarning) = true;
    }
    if (sources.tracesSelection && !selectedCards.empty())
        dimUnrelated(picture, selectedCards, marks);
    return marks;
}

} // namespace graft
