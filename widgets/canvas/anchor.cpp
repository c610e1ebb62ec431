#include "widgets/canvas/anchor.h"

#include <algorithm>
#include <numeric>

namespace graft {
namespace {

/// The block's folded card, or its frame.
std::optional<QRectF> rectOfBlock(const GraphLayout& graphLayout, const std::string& key) {
    const std::vector<Block>& blocks = graphLayout.diagram->blocks;
    const auto block = std::ranges::find(blocks, key, &Block::key) - blocks.begin();
    if (const auto item = std::ranges::find(graphLayout.items, block, &GraphLayout::Item::block);
        item != graphLayout.items.end())
        return item->rect;
    const auto frame = std::ranges::find(graphLayout.frames, block, &GraphLayout::Frame::block);
    return frame == graphLayout.frames.end() ? std::nullopt : std::optional(frame->rect);
}

/// Where the flow enters, which is the one point that a block keeps when it folds.
QPointF entryOf(const QRectF& rect, Flow flow) {
    return flow == Flow::Down ? QPointF(rect.center().x(), rect.top()) : QPointF(rect.left(), rect.center().y());
}

std::optional<Anchor> blockAnchor(const GraphLayout& before, const GraphLayout& after, const std::string& key) {
    const std::optional<QRectF> was = key.empty() ? std::nullopt : rectOfBlock(before, key);
    const std::optional<QRectF> is = was ? rectOfBlock(after, key) : std::nullopt;
    if (!was || !is)
        return std::nullopt;
    return Anchor{entryOf(*was, before.flow), entryOf(*is, after.flow)};
}

} // namespace

std::optional<Anchor> findAnchor(const GraphLayout& before, const GraphLayout& after, const QRectF& visible,
                                 const std::string& toggledBlock) {
    if (std::optional<Anchor> anchor = blockAnchor(before, after, toggledBlock))
        return anchor;
    constexpr size_t maxCandidates = 400;
    std::vector<std::pair<double, const GraphLayout::Item*>> nearest;
    nearest.reserve(before.items.size());
    for (const GraphLayout::Item& item : before.items) {
        if (item.card->kind != Card::Kind::Stub)
            nearest.emplace_back((item.rect.center() - visible.center()).manhattanLength(), &item);
    }
    const auto last = nearest.begin() + static_cast<ptrdiff_t>(std::min(maxCandidates, nearest.size()));
    std::partial_sort(nearest.begin(), last, nearest.end());
    nearest.erase(last, nearest.end());

    for (const auto& [distance, item] : nearest) {
        if (item->block >= 0) {
            if (std::optional<Anchor> anchor = blockAnchor(before, after, before.diagram->blocks[item->block].key))
                return anchor;
            continue;
        }
        const std::vector<Card>& cards = after.diagram->cards;
        if (const auto card = std::ranges::find(cards, item->card->item, &Card::item); card != cards.end())
            return Anchor{item->rect.center(), after.items[after.itemOfCard[card - cards.begin()]].rect.center()};
    }
    return std::nullopt;
}

} // namespace graft
