#pragma once

#include "model/layout/diagram.h"

namespace graft {

/// Which blocks are unfolded, by their keys, so that it holds across edits.
struct FoldState {
    bool openByDefault = true;
    std::set<std::string> skipped{};

    bool isOpen(const Block& block) const { return block.parent < 0 || openByDefault != skipped.contains(block.key); }
    void setOpen(const Block& block, bool open);

    bool operator==(const FoldState&) const = default;
};

/// Everything unfolded, but for one name scope at the top.
FoldState foldingWithout(std::string_view scope);

/// Unfolds as much as fits on a small screen, the largest blocks first. Runs of identical layers stay folded.
FoldState overviewFolding(const Diagram& diagram);

/// Everything unfolded for a small graph, and the overview for a large one.
FoldState initialFolding(const Diagram& diagram);

/// Unfolds the blocks around the cards. A large block that holds nothing else, such as a penalty on hundreds of
/// weights, is folded instead.
void unfoldTo(FoldState& state, const Diagram& diagram, const std::vector<int>& cards);

} // namespace graft
