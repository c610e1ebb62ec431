#pragma once

#include "model/layout/folding.h"

#include <QRectF>

#include <deque>

namespace graft {

enum class Flow : uint8_t { Down, Right };

/// A diagram as it is folded, with the place of everything. It never changes, and any thread may read it.
struct GraphLayout {
    struct Item {
        const Card* card = nullptr;
        /// The unfolded block around it.
        int parent = 0;
        /// The card's number in the diagram; for a stub, that of the card which it hangs on.
        int cardNumber = -1;
        /// For a folded block: which one.
        int block = -1;
        /// For a stub: the item at the value's other end.
        int otherEnd = -1;
        QRectF rect{};
        /// The number of the value that it shows in a panel at its right, or -1.
        int shownValue = -1;

        QSizeF size() const {
            return shownValue < 0 ? card->size
                                  : QSizeF(card->size.width() + metrics::thumbnailWidth,
                                           std::max(card->size.height(), metrics::thumbnailHeight));
        }
        QRectF thumbnailRect() const { return rect.adjusted(card->size.width(), 0, 0, 0); }
    };

    /// An unfolded block.
    struct Frame {
        int block = 0;
        int depth = 0;
        QRectF rect{};
    };

    struct Wire {
        int from = 0;
        int to = 0;
        /// The value's number in the diagram.
        int value = 0;
        /// The reader's input slot, or GraphIndex::none for a captured value.
        int slot = 0;
        bool isQuantized = false;
        /// It also stands for other values between the same two cards.
        bool isBundle = false;
        /// The room for the value's shape, on one of the wires that leave its source; 0 on the others.
        float labelWidth = 0;
        /// The reader's inputs are not in order, so each shows its number.
        bool showsSlot = false;
        /// One of very many that leave or join a card together. As curves they would blot each other out.
        bool isOnBus = false;
        size_t firstPoint = 0;
        size_t pointCount = 0;
        QRectF bounds{};
    };

    GraphLayout() = default;
    GraphLayout(const GraphLayout&) = delete;
    GraphLayout& operator=(const GraphLayout&) = delete;
    ~GraphLayout() = default;

    std::shared_ptr<const Diagram> diagram;
    FoldState folding;
    Flow flow = Flow::Down;
    bool showsValues = false;
    std::vector<Item> items;
    /// Outer ones first.
    std::vector<Frame> frames;
    std::vector<Wire> wires;
    std::vector<QPointF> points;
    QRectF bounds;
    /// The item that shows each of the diagram's cards: the card itself, or the folded block around it.
    std::vector<int> itemOfCard;
    /// Why parts of it are placed without Graphviz, if it failed.
    QString warning;
    /// The cards of folded blocks and stubs.
    std::deque<Card> ownCards;

    GraphId graph() const { return diagram->index.graph().id; }
    std::string_view valueName(const Wire& wire) const { return diagram->valueName(wire.value); }
    GraphId graphOf(const Wire& wire) const { return diagram->graphOfValue(wire.value); }
    ItemRef valueShownOn(const Item& item) const {
        if (item.card->kind == Card::Kind::Terminal && item.card->item.kind == ItemRef::Kind::Output)
            return item.card->item;
        return ItemRef::ofValue(ItemRef::Kind::Value, diagram->graphOfValue(item.shownValue),
                                std::string(diagram->valueName(item.shownValue)));
    }
    /// Consecutive points are joined by a straight line if they are in line with the flow, and by an S-curve otherwise.
    std::span<const QPointF> pointsOf(const Wire& wire) const {
        return std::span(points).subspan(wire.firstPoint, wire.pointCount);
    }
};

using GraphLayoutPtr = std::shared_ptr<const GraphLayout>;

} // namespace graft
