#pragma once

#include "model/annotations/trainable.h"
#include "model/graph/graph_index.h"
#include "model/layout/card.h"
#include "model/layout/dimension_legend.h"

#include <set>

namespace graft {

/// One use of a value by a card.
struct Link {
    int from = 0;
    int to = 0;
    /// The value's number in the diagram.
    int value = 0;
    /// The reader's input slot, or GraphIndex::none for a value that its subgraphs capture.
    int slot = 0;
    /// It passes a QuantizeLinear and a DequantizeLinear that have no cards.
    bool isQuantized = false;
};

/// A card or a block, as part of a block.
struct Member {
    bool isBlock = false;
    int index = 0;
};

/// Cards that belong together, such as one layer. No path leaves a block and comes back into it.
struct Block {
    enum class Kind : uint8_t {
        /// A name scope, or a repeated structure.
        Module,
        /// Numbered inputs or outputs.
        Terminals,
        /// Mask and shape arithmetic.
        Arithmetic,
        /// A stretch of a long block. It only serves the overview, and has no frame once it is unfolded.
        Section,
        /// A branch of an If.
        Branch,
    };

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
    Kind kind = Kind::Module;
    /// Equal for blocks with the same layers and weight shapes, whatever else an exporter has put into the first one.
    size_t layerSignature = 0;
    /// For a stack whose blocks all have one layer signature: their number.
    int repeats = 0;
};

struct DiagramOptions {
    bool hideShapeArithmetic = false;
    /// Constants, and the QuantizeLinear and DequantizeLinear nodes around values, get cards too.
    bool showEveryNode = false;

    bool operator==(const DiagramOptions&) const = default;
};

/// What there is to draw of one graph, whatever is folded.
struct Diagram {
    /// What a card stands for, for the counts of the blocks around it.
    struct Contents {
        const Node* node = nullptr;
        int nodeCount = 0;
        int64_t parameters = 0;
        uint64_t bytes = 0;
        /// Those of a card in a branch. They are shown, but it is the If that counts toward the totals.
        int64_t branchParameters = 0;

        int64_t usedParameters() const { return parameters + branchParameters; }
    };

    /// A branch that is drawn in place, in a model that is one If.
    struct Branch {
        QString title;
        std::shared_ptr<const GraphIndex> index;
        /// The diagram numbers the branch's values from here on.
        int firstValue = 0;
        int firstCard = 0;
        int endCard = 0;
    };

    Diagram(ModelPtr owner, std::shared_ptr<const GraphIndex> indexed)
        : model(std::move(owner)), indexOwner(std::move(indexed)), index(*indexOwner), dimensions(*model->graph) {}

    /// Keeps alive what the pointers here point into.
    ModelPtr model;
    std::shared_ptr<const GraphIndex> indexOwner;
    const GraphIndex& index;
    DimensionLegend dimensions;
    TensorNames trainable;
    /// The nodes that belong to a loss or a penalty, by their positions.
    std::unordered_map<int, Family> roles;
    DiagramOptions options;
    /// Producers first, except along a cycle.
    std::vector<Card> cards;
    std::vector<Contents> contents;
    /// Sorted by the card that they lead to.
    std::vector<Link> links;
    /// The first is the whole graph.
    std::vector<Block> blocks;
    std::vector<int> blockOfCard;
    std::vector<Branch> branches;
    /// Quantization nodes and their scales, each with a card that stands for it.
    std::vector<std::pair<ItemRef, int>> absorbed;

    /// Values are numbered as in `index`, and those of the branches follow.
    std::string_view valueName(int value) const;
    GraphId graphOfValue(int value) const;
    bool isInBranch(int card) const {
        return !branches.empty() && card >= branches.front().firstCard && card < branches.back().endCard;
    }
    /// The nearest block around this one that is no section.
    int frameAround(int block) const;

    Family familyOfNode(int position) const;
    /// The cards that show any of the items: as themselves, in a row, or as the source of the value.
    std::vector<int> cardsShowing(const std::set<ItemRef>& items) const;
};

/// Draws the main graph if the model has no graph `id`.
std::shared_ptr<const Diagram> buildDiagram(const ModelPtr& model, GraphId id, const DiagramOptions& options,
                                            const CardFonts& fonts);

} // namespace graft
