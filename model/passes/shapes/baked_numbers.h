#pragma once

#include "model/passes/shapes/axis_tracker.h"

namespace graft {

/// Finds constants that were computed from an old size, and that would run at a new one but give wrong results: the
/// divisor of a mean that is written as a sum, the trip count of a Loop, and a position table with a single row.
class BakedNumberFinder {
public:
    BakedNumberFinder(SizeProbes& probes, AxisTracker& tracker) : probes_(&probes), tracker_(&tracker) {}

    /// Takes the nodes in their order. Throws CannotFollow at such a constant.
    void takeIn(const Node& node);

private:
    std::optional<double> scalarOf(const std::string& value);
    Sizes countsSummedBy(const Node& node);
    void requireOtherThan(const Sizes& counts, const std::string& scalar);
    void checkScaling(const Node& node);
    void checkRowOfTable(const Node& node);
    void checkTurns(const Node& loop);

    SizeProbes* probes_;
    AxisTracker* tracker_;
    /// By value: how many elements of the old size were summed up for it, counted in each way that a formula might.
    std::unordered_map<std::string, Sizes> counts_;
    /// By value: the constant that it has just been multiplied or divided by.
    std::unordered_map<std::string, std::string> scales_;
};

} // namespace graft
