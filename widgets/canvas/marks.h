#pragma once

#include "model/document/selection.h"
#include "model/layout/graph_layout.h"
#include "model/runtime/cost.h"
#include "model/runtime/problem.h"
#include "widgets/canvas/heat.h"

namespace graft {

/// What is emphasized in a layout. A folded block takes on the marks of the cards inside it.
struct Marks {
    enum class Change : uint8_t { None, Added, Removed, Changed };

    struct ItemMarks {
        /// In a comparison of two versions.
        Change change = Change::None;
        bool isSelected = false;
        bool isAdded = false;
        bool isSpotlighted = false;
        bool hasError = false;
        bool hasWarning = false;
        /// Neither upstream nor downstream of the selection, while tracing is on.
        bool isDimmed = false;
        /// From 0 to 1 while cards are colored by an amount; negative otherwise.
        float heat = -1;
    };

    /// One for each item, or none at all.
    std::vector<ItemMarks> items;
    Heat heat{};
    /// The selected items, for highlighting rows within cards.
    ItemSet selection;
    /// The numbers of the selected values.
    std::set<int> values;
    /// What is in the spotlight, for the rows of cards, and the numbers of its values.
    ItemSet spotlight{};
    std::set<int> spotlightValues{};

    ItemMarks of(size_t item) const { return item < items.size() ? items[item] : ItemMarks(); }
};

struct MarkSources {
    const ItemSet& selection;
    const ItemSet& added;
    const Problems& problems;
    const ItemSet& spotlight;
    bool tracesSelection = false;
};

Marks marksFor(const GraphLayout& graphLayout, const MarkSources& sources, Heat heat);

/// The items that show any of `refs`, without repeats.
std::vector<int> itemsShowing(const GraphLayout& graphLayout, const ItemSet& refs);

} // namespace graft
