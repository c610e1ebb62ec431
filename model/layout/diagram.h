#pragma once

#include "model/annotations/trainable.h"
#include "model/graph/graph_index.h"
#include "model/layout/card.h"

#include <set>

namespace graft {

/// One use of a value by a card.
struct Link {
    int from = 0;
    int to = 0;
    /// The value's number in the graph's index.
    int value = 0;
    /// The reader's input slot, or GraphIndex::none for a value that its subgraphs capture.
    int slot = 0;
};

/// A card or a block, as part of a block.
struct Member {
    bool isBlock = false;
    int index = 0;
};

/// Cards that belong together by their names, such as one layer. No path leaves a block and comes back into it.
struct Block {
    /// Stays the same across edits.
    std::string key{};
    QString title{};
    int parent = -1;
    /// Producers first.
    std::vector<Member> members{};
    /// It gathers numbered blocks, such as "layers 0–31".
    bool isStack = false;
    int cardCount = 0;
    int nodeCount = 0;
    int64_t parameters = 0;
    /// Equal for blocks with the same operators, wiring and weight shapes.
    size_t signature = 0;
    /// How many blocks have that signature, this one included.
    int twins = 1;
};

/// What there is to draw of one graph, whatever is folded.
struct Diagram {
    /// What a card stands for, for the counts of the blocks around it.
    struct Contents {
        const Node* node = nullptr;
        int nodeCount = 0;
        int64_t parameters = 0;
        uint64_t bytes = 0;
    };

    Diagram(ModelPtr owner, std::shared_ptr<const GraphIndex> indexed)
        : model(std::move(owner)), indexOwner(std::move(indexed)), index(*indexOwner) {}

    /// Keeps alive what the pointers here point into.
    ModelPtr model;
    std::shared_ptr<const GraphIndex> indexOwner;
    const GraphIndex& index;

    TensorNames trainable;
    /// The nodes that belong to a loss or a penalty, by their positions.
    std::unordered_map<int, Family> roles;
    bool hidesShapeArithmetic = false;
    /// Producers first, except along a cycle.
    std::vector<Card> cards;
    std::vector<Contents> contents;
    /// Sorted by the card that they lead to.
    std::vector<Link> links;
    /// The first is the whole graph.
    std::vector<Block> blocks;
    std::vector<int> blockOfCard;

    Family familyOfNode(int position) const;
    /// The cards that show any of the items: as themselves, in a row, or as the source of the value.
    std::vector<int> cardsShowing(const std::set<ItemRef>& items) const;
};

/// Draws the main graph if the model has no graph `id`.
std::shared_ptr<const Diagram> buildDiagram(const ModelPtr& model, GraphId id, bool hideShapeArithmetic,
                                            const CardFonts& fonts);

} // namespace graft
