#pragma once

#include "model/document/selection.h"
#include "model/layout/picture.h"
#include "model/runtime/cost.h"
#include "model/runtime/problem.h"

namespace graft {

/// What is emphasised in a picture. A folded block takes on the marks of the cards inside it.
struct Marks {
    struct ItemMarks {
        bool isSelected = false;
        bool isAdded = false;
        bool hasError = false;
        bool hasWarning = false;
        /// Neither feeds nor follows the selection, while that is being traced.
        bool isDimmed = false;
        /// From 0 to 1 while cards are coloured by an amount; negative otherwise.
        float heat = -1;
    };

    /// One for each item, or none at all.
    std::vector<ItemMarks> items;
    /// The amount of the hottest item.
    double greatestAmount = 0;
    /// For the rows of cards.
    ItemSet selection;
    /// The numbers of the selected values.
    std::set<int> values;

    ItemMarks of(size_t item) const { return item < items.size() ? items[item] : ItemMarks(); }
};

enum class Colouring { Family, Parameters, Compute };

struct MarkSources {
    const ItemSet& selection;
    const ItemSet& added;
    const Problems& problems;
    const MultiplyAdds& costs;
    bool tracesSelection = false;
    Colouring colouring = Colouring::Family;
};

Marks marksFor(const Picture& picture, const MarkSources& sources);

/// The items that show any of `refs`, without repeats.
std::vector<int> itemsShowing(const Picture& picture, const ItemSet& refs);

} // namespace graft
