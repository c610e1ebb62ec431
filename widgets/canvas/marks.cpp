#include "widgets/canvas/marks.h"

#include "model/gradients/gradients.h"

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

void lightBackwardNodes(const Picture& picture, const std::vector<int>& selectedCards, Marks& marks) {
    const Diagram& diagram = *picture.diagram;
    std::set<std::string_view> forward;
    for (const int card : selectedCards) {
        if (const Node* node = diagram.contents[card].node)
            forward.insert(node->firstOutput());
    }
    for (size_t card = 0; !forward.empty() && card < diagram.cards.size(); ++card) {
        if (diagram.cards[card].family == Family::Gradient &&
            forward.contains(*findEntry(diagram.contents[card].node->metadata, gradientOfKey)))
            marks.items[picture.itemOfCard[card]].isLit = true;
    }
}

void addSpotlight(const Picture& picture, const ItemSet& spotlight, Marks& marks) {
    marks.spotlight = spotlight;
    ItemSet cards;
    for (const ItemRef& lit : spotlight) {
        const ItemRef shown = itemWithin(*picture.diagram->model, picture.graph(), lit);
        if (shown.kind == ItemRef::Kind::Value && shown.graph == picture.graph())
            marks.litValues.insert(picture.diagram->index.numberOf(shown.name));
        cards.insert(shown);
    }
    for (const int card : picture.diagram->cardsShowing(cards)) {
        const int item = picture.itemOfCard[card];
        marks.items[item].isLit |= picture.items[item].block >= 0 || cards.contains(picture.diagram->cards[card].item);
    }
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

Marks marksFor(const Picture& picture, const MarkSources& sources, Heat heat) {
    Marks marks{std::vector<Marks::ItemMarks>(picture.items.size()), std::move(heat), sources.selection, {}};
    for (size_t item = 0; marks.heat.isOn() && item < marks.items.size(); ++item)
        marks.items[item].heat = marks.heat.of(item);
    addSpotlight(picture, sources.spotlight, marks);
    const Diagram& diagram = *picture.diagram;
    const std::vector<int> selectedCards = diagram.cardsShowing(sources.selection);
    for (const int card : selectedCards) {
        const int item = picture.itemOfCard[card];
        marks.items[item].isSelected |=
            picture.items[item].block >= 0 || sources.selection.contains(diagram.cards[card].item);
    }
    lightBackwardNodes(picture, selectedCards, marks);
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
