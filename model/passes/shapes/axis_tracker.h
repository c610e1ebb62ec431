#pragma once

#include "model/passes/shapes/axis_factors.h"
#include "model/passes/shapes/size_probes.h"

namespace graft {

/// Knows what each axis of each value is made of, so that a Reshape can take apart what an earlier one has merged.
class AxisTracker {
public:
    AxisTracker(SizeProbes& probes, const ProbedInputs& inputs, int64_t opset);

    /// The factors of each axis; empty if the value's shape is unknown. Wherever possible, their sources refer to the
    /// value itself.
    FactoredShape axesOf(const std::string& value);
    /// Sets the axes of a Reshape's result ahead of takeIn().
    void plan(const std::string& value, FactoredShape axes) { planned_[value] = std::move(axes); }
    /// Works out the axes of the node's outputs. Throws CannotFollow if its result would rest on a guess.
    void takeIn(const Node& node);

    bool isSizeOfInput(const ProbedSize& size) const { return inputSizes_.contains(size); }
    bool hasSeen(const ProbedSize& size) const { return seen_.axes.contains(size); }
    /// The latest whole axis that stems from that axis of the input, and had that size.
    const AxisFactor* findByOldSize(int64_t inputAxis, int64_t oldSize) const;
    /// Whether any such axis had that size.
    bool hasSeenOldSize(int64_t oldSize) const;

    /// The axes met so far. The caller saves and restores them around a subgraph, whose values are not visible outside
    /// it.
    struct Seen {
        std::map<ProbedSize, FactoredAxis> axes;
        std::map<std::pair<int64_t, int64_t>, AxisFactor> byOldSizeAndInputAxis;
    };
    const Seen& seen() const { return seen_; }
    void restore(Seen seen) { seen_ = std::move(seen); }

private:
    FactoredShape axesOfOutput(const Node& node, const std::string& output, const std::vector<FactoredShape>& inputs);
    FactoredAxis axisOfSize(const ProbedSize& size, SizeSource place, std::optional<int64_t> inputAxis) const;
    void requireNoGuessMatters(const Node& node, const FactoredShape& input);
    void remember(const std::string& value, FactoredShape axes);

    SizeProbes* probes_;
    int64_t opset_;
    std::unordered_map<std::string, FactoredShape> values_;
    std::unordered_map<std::string, FactoredShape> planned_;
    Seen seen_;
    std::set<ProbedSize> inputSizes_;
};

/// The changed axes of `input` that a reduction or an index has removed. Empty unless `output` has fewer changed axes.
std::vector<size_t> droppedAxes(const ProbedShape& input, const ProbedShape& output);

} // namespace graft
