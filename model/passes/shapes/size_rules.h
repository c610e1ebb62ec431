#pragma once

#include "model/passes/shapes/axis_tracker.h"
#include "model/passes/shapes/size_builder.h"

namespace graft {

/// A node whose constants may have been written for the old sizes, with all that is known of the graph before it.
struct SizeSite {
    /// A copy, for a rule to change.
    Node node;
    /// The shape of the node's first input.
    ProbedShape shape;
    SizeProbes& probes;
    AxisTracker& tracker;
    SizeBuilder& sizes;
    bool feedsConcat = false;

    // What a rule had to assume. It is reported to the user, and decides what is checked.
    bool countsFromEnd = false;
    bool keepsBlockSize = false;
    bool joinsAxis = false;

    /// Counts a negative axis from the end. Nothing if the first input has no such axis.
    std::optional<size_t> axisAt(int64_t axis) const;
    /// Calls `follow` for each constant entry of the list in that input, and replaces the entries for which it returns
    /// a new one.
    void followList(size_t slot, const std::function<std::optional<SizeEntry>(size_t index, int64_t number)>& follow);
};

/// Makes the node fit the new sizes, or throws CannotFollow.
using SizeRule = void (*)(SizeSite&);
using SizeRules = std::map<std::string_view, SizeRule>;

/// For operators whose constants are shapes.
SizeRules targetRules();
/// For those whose constants are positions or lengths along an axis.
SizeRules positionRules();

} // namespace graft
