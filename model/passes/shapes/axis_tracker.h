#pragma once

#include "model/passes/shapes/axis_factors.h"
#include "model/passes/shapes/size_probes.h"

namespace graft {

/// Knows what each axis of each value is made of, so that a Reshape can take apart what an earlier one has merged.
class AxisTracker {
public:
    AxisTracker(SizeProbes& probes, const ProbedInputs& inputs, int64_t opset);

    /// Empty if the value's shape is not known. A run can read its factors from the value itself wherever possible.
    FactoredShape axesOf(const std::string& value);
    /// For the result of a Reshape that is still to be taken in.
    void plan(const std::string& value, FactoredShape axes) { planned_[value] = std::move(axes); }
    /// Works out the axes of the node's outputs. Throws CannotFollow if its result would rest on a guess.
    void takeIn(const Node& node);

    bool isSizeOfInput(const ProbedSize& size) const { return inputSizes_.contains(size); }
    bool hasSeen(const ProbedSize& size) const { return seen_.axes.contains(size); }
    /// The latest whole axis that stems from that axis of the input, and had that size.
    const AxisFactor* findByOldSize(int64_t inputAxis, int64_t oldSize) const;
    /// Whether any such axis had that size.
    bool hasSeenOldSize(int64_t oldSize) const;

    /// What a subgraph adds is out of sight after it.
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

/// The axes of `input` that have changed, if `output` has fewer such: a reduction or an index has done away with them.
std::vector<size_t> droppedAxes(const ProbedShape& input, const ProbedShape& output);

} // namespace graft
