#pragma once

#include "model/graph/item_ref.h"
#include "model/ops/family.h"

#include <QSizeF>

#include <array>

namespace graft {

/// A weight, a constant, an attribute or a subgraph, shown inside the card of the node that uses it.
struct CardRow {
    QString label;
    QString detail{};
    /// What a click selects: an initializer or a Constant node.
    std::optional<ItemRef> item{};
    /// What a double click opens.
    GraphId subgraph = GraphId::None;
    bool isTrainable = false;
};

struct Card {
    enum class Kind : uint8_t {
        Node,
        /// An input, an output, or another value that needs a box of its own.
        Terminal,
        FoldedBlock,
        /// One end of a value that is used too far away for a wire.
        Stub,
    };

    Kind kind = Kind::Node;
    Family family = Family::Arithmetic;
    ItemRef item{};
    QString title{};
    std::vector<CardRow> rows{};
    QSizeF size{};
};

/// The sizes that layout and painting agree on, in the picture's units.
namespace metrics {
inline constexpr double titleHeight = 26;
inline constexpr double rowHeight = 17;
inline constexpr double rowsPadding = 3;
inline constexpr double textPadding = 9;
inline constexpr double columnGap = 12;
inline constexpr double markerWidth = 9;
inline constexpr double stubHeight = 20;
inline constexpr double thumbnailWidth = 160;
inline constexpr double thumbnailHeight = 56;
inline constexpr double frameHeader = 26;
inline constexpr double framePadding = 14;
inline constexpr double frameTitleIndent = 26;
/// For the number of identical blocks, after a frame's title.
inline constexpr double frameBadgeWidth = 36;
/// The straight start of a wire, which carries its shape.
inline constexpr double labelHeight = 21;
inline constexpr double labelWidthSideways = 104;
} // namespace metrics

/// The letter widths of one font as plain numbers, so that any thread can measure text quickly.
struct FontWidths {
    std::array<float, 256> latin{};
    float other = 0;

    double widthOf(const QString& text) const;
};

struct CardFonts {
    FontWidths title;
    FontWidths row;
};

QSizeF measureCard(const Card& card, const CardFonts& fonts);
/// Makes room for the shapes of a few values that leave the card side by side.
void widenForOutputs(Card& card, size_t outputs);

} // namespace graft
