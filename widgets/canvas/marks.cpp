#include "widgets/canvas/marks.h"

#include "model/annotations/gradient_mark.h"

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

void dimUnrelated(const GraphLayout& graphLayout, const std::vector<int>& selectedCards, Marks& marks) {
    const std::vector<bool> related = relatedCards(*graphLayout.diagram, selectedCards);
    for (size_t item = 0; item < graphLayout.items.size(); ++item) {
        const int card = graphLayout.items[item].cardNumber;
        marks.items[item].isDimmed = card < 0 || !related[card];
    }
    for (size_t card = 0; card < related.size(); ++card) {
        if (related[card])
            marks.items[graphLayout.itemOfCard[card]].isDimmed = false;
    }
}

void lightBackwardNodes(const GraphLayout& graphLayout, const std::vector<int>& selectedCards, Marks& marks) {
    const Diagram& diagram = *graphLayout.diagram;
    std::set<std::string_view> forward;
    for (const int card : selectedCards) {
        if (const Node* node = diagram.contents[card].node)
            forward.insert(node->firstOutput());
    }
    for (size_t card = 0; !forward.empty() && card < diagram.cards.size(); ++card) {
        if (diagram.cards[card].family == Family::Gradient &&
            forward.contains(*findEntry(diagram.contents[card].node->metadata, gradientOfKey)))
            marks.items[graphLayout.itemOfCard[card]].isSpotlighted = true;
    }
}

void addSpotlight(const GraphLayout& graphLayout, const ItemSet& spotlight, Marks& marks) {
    marks.spotlight = spotlight;
    ItemSet cards;
    for (const ItemRef& lit : spotlight) {
        const ItemRef shown = itemWithin(*graphLayout.diagram->model, graphLayout.graph(), lit);
        if (shown.kind == ItemRef::Kind::Value && shown.graph == graphLayout.graph())
            marks.spotlightValues.insert(graphLayout.diagram->index.numberOf(shown.name));
        cards.insert(shown);
    }
    for (const auto& [item, card] : graphLayout.diagram->absorbed)
        marks.items[graphLayout.itemOfCard[card]].isSpotlighted |= cards.contains(item);
    for (const int card : graphLayout.diagram->cardsShowing(cards)) {
        const int item = graphLayout.itemOfCard[card];
        marks.items[item].isSpotlighted |=
            graphLayout.items[item].block >= 0 || cards.contains(graphLayout.diagram->cards[card].item);
    }
}

} // namespace

std::vector<int> itemsShowing(const GraphLayout& graphLayout, const ItemSet& refs) {
    std::vector<int> items;
    for (const int card : graphLayout.diagram->cardsShowing(refs))
        items.push_back(graphLayout.itemOfCard[card]);
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

Marks marksFor(const GraphLayout& graphLayout, const MarkSources& sources, Heat heat) {
    Marks marks{std::vector<Marks::ItemMarks>(graphLayout.items.size()), std::move(heat), sources.selection, {}};
    for (size_t item = 0; marks.heat.isOn() && item < marks.items.size(); ++item)
        marks.items[item].heat = marks.heat.of(item);
    addSpotlight(graphLayout, sources.spotlight, marks);
    const Diagram& diagram = *graphLayout.diagram;
    const std::vector<int> selectedCards = diagram.cardsShowing(sources.selection);
    for (const int card : selectedCards) {
        const int item = graphLayout.itemOfCard[card];
        marks.items[item].isSelected |=
            graphLayout.items[item].block >= 0 || sources.selection.contains(diagram.cards[card].item);
    }
    for (const auto& [item, card] : diagram.absorbed)
        marks.items[graphLayout.itemOfCard[card]].isSelected |= sources.selection.contains(item);
    lightBackwardNodes(graphLayout, selectedCards, marks);
    for (const ItemRef& item : sources.selection) {
        if (item.kind == ItemRef::Kind::Value && item.graph == graphLayout.graph())
            marks.values.insert(diagram.index.numberOf(item.name));
    }
    for (const int item : itemsShowing(graphLayout, sources.added))
        marks.items[item].isAdded = true;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        ItemSet causes;
        for (const Problem& problem : sources.problems) {
            // A mark on every card of an optimized model would hide those that matter.
            if (problem.severity == severity && problem.item && !problem.isNonstandard)
                causes.insert(itemWithin(*diagram.model, graphLayout.graph(), *problem.item));
        }
        for (const int item : itemsShowing(graphLayout, causes))
            (severity == Severity::Error ? marks.items[item].hasError : marks.items[item].hasWarning) = true;
    }
    if (sources.tracesSelection && !selectedCards.empty())
        dimUnrelated(graphLayout, selectedCards, marks);
    return marks;
}

} // namespace graft
