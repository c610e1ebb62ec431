#include "model/passes/shapes/axis_tracker.h"

namespace graft {
namespace {

using Guess = AxisFactor::Guess;

/// Null unless exactly one factor of the axis is not constant.
template <class Axis>
auto* onlyVaryingFactor(Axis& axis) {
    const auto varies = [](const AxisFactor& factor) { return !factor.size.isConstant(); };
    return std::ranges::count_if(axis, varies) == 1 ? &*std::ranges::find_if(axis, varies) : nullptr;
}

/// The axis of that size among a node's inputs; best the one that is as far from the last.
const FactoredAxis* matchingAxis(const std::vector<FactoredShape>& inputs, const ProbedSize& size, size_t fromEnd) {
    for (const FactoredShape& input : inputs) {
        if (fromEnd <= input.size() && sizeOfAxis(input[input.size() - fromEnd]) == size)
            return &input[input.size() - fromEnd];
    }
    for (const FactoredShape& input : inputs) {
        if (const auto found = std::ranges::find(input, size, sizeOfAxis); found != input.end())
            return &*found;
    }
    return nullptr;
}

/// For operators that move axes in a way which equal sizes would hide; empty for the others.
FactoredShape rearrangedAxes(const Node& node, const FactoredShape& input) {
    const int64_t rank = std::ssize(input);
    FactoredShape axes;
    if (node.is("Transpose")) {
        for (const int64_t axis : node.attributeOr<Sizes>("perm", {})) {
            if (axis >= 0 && axis < rank)
                axes.push_back(input[axis]);
        }
    } else if (node.is("Flatten")) {
        const auto split = node.attributeOr<int64_t>("axis", 1);
        axes.resize(2);
        for (int64_t axis = 0; axis < rank; ++axis)
            std::ranges::copy(input[axis], std::back_inserter(axes[axis < (split < 0 ? split + rank : split) ? 0 : 1]));
    }
    return axes;
}

/// Those along which the node mixes elements, though it keeps the shape.
std::vector<size_t> normalizedAxes(const Node& node, int64_t rank, int64_t opset) {
    const bool isSoftmax = node.is("Softmax") || node.is("LogSoftmax") || node.is("Hardmax");
    const bool takesLaterAxes =
        (isSoftmax && opset < 13) || node.is("LayerNormalization") || node.is("RMSNormalization");
    if (!isSoftmax && !takesLaterAxes && !node.is("LpNormalization"))
        return {};
    const auto given = node.attributeOr<int64_t>("axis", isSoftmax && opset < 13 ? 1 : -1);
    const int64_t first = given < 0 ? given + rank : given;
    std::vector<size_t> axes;
    for (int64_t axis = 0; axis < rank; ++axis) {
        if (axis == first || (takesLaterAxes && axis > first))
            axes.push_back(static_cast<size_t>(axis));
    }
    return axes;
}

/// A layer that works on the blocks, and passes their number by, bears out that their size is the fixed one.
void confirmBlocks(const Node& node, FactoredShape& axes) {
    if (!node.opType.ends_with("MatMul") && !node.opType.ends_with("Gemm") && !node.opType.ends_with("Conv") &&
        !node.is("Einsum") && !node.is("Attention") && !node.is("MatMulInteger"))
        return;
    for (FactoredAxis& axis : axes) {
        for (AxisFactor& factor : axis)
            factor.guess = factor.guess == Guess::CountsBlocks ? Guess::None : factor.guess;
    }
}

} // namespace

std::vector<size_t> droppedAxes(const ProbedShape& input, const ProbedShape& output) {
    std::vector<size_t> axes;
    for (size_t axis = 0; axis < input.size() && countChanged(output) < countChanged(input); ++axis) {
        if (input[axis].hasChanged() &&
            std::ranges::count(output, input[axis]) < std::ranges::count(input, input[axis]))
            axes.push_back(axis);
    }
    return axes;
}

AxisTracker::AxisTracker(SizeProbes& probes, const ProbedInputs& inputs, int64_t opset)
    : probes_(&probes), opset_(opset) {
    for (const auto& [name, shape] : inputs) {
        FactoredShape axes(shape.size());
        for (int64_t axis = 0; axis < std::ssize(shape); ++axis)
            axes[axis] = {{shape[axis], {name, axis}, axis}};
        remember(name, std::move(axes));
        inputSizes_.insert(shape.begin(), shape.end());
    }
}

FactoredShape AxisTracker::axesOf(const std::string& value) {
    const ProbedShape shape = probes_->shapeOf(value).value_or(ProbedShape());
    const auto known = values_.find(value);
    const bool isKnown = known != values_.end() && sizesOfAxes(known->second) == shape;
    FactoredShape axes = isKnown ? known->second : FactoredShape(shape.size());
    for (int64_t axis = 0; axis < std::ssize(shape); ++axis) {
        if (!isKnown)
            axes[axis] = axisOfSize(shape[axis], {value, axis}, std::nullopt);
        if (AxisFactor* factor = onlyVaryingFactor(axes[axis]); factor && factor->size.old() > 0)
            factor->source = {.value = value, .axis = axis, .divisor = shape[axis].old() / factor->size.old()};
    }
    return axes;
}

FactoredAxis AxisTracker::axisOfSize(const ProbedSize& size, SizeSource place, std::optional<int64_t> inputAxis) const {
    const auto earlier = seen_.axes.find(size);
    if (earlier == seen_.axes.end())
        return {{size, std::move(place), inputAxis}};
    FactoredAxis axis = earlier->second;
    for (AxisFactor& factor : axis)
        factor.guess = Guess::None;
    return axis;
}

FactoredShape AxisTracker::axesOfOutput(const Node& node, const std::string& output,
                                        const std::vector<FactoredShape>& inputs) {
    const ProbedShape shape = probes_->shapeOf(output).value_or(ProbedShape());
    const auto planned = planned_.extract(output);
    if (FactoredShape axes = planned ? planned.mapped() : rearrangedAxes(node, inputs.front());
        sizesOfAxes(axes) == shape)
        return axes;
    const FactoredShape& first = inputs.front();
    FactoredShape axes(shape.size());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        const FactoredAxis* same =
            shape[axis].isConstant() ? nullptr : matchingAxis(inputs, shape[axis], shape.size() - axis);
        const AxisFactor* parent =
            first.size() == shape.size() && !node.is("Reshape") ? onlyVaryingFactor(first[axis]) : nullptr;
        axes[axis] = same ? *same
                          : axisOfSize(shape[axis], {output, static_cast<int64_t>(axis)},
                                       parent ? parent->inputAxis : std::nullopt);
    }
    confirmBlocks(node, axes);
    return axes;
}

void AxisTracker::requireNoGuessMatters(const Node& node, const FactoredShape& input) {
    const std::optional<ProbedShape> output = probes_->shapeOf(node.output(0));
    if (!output || node.is("Reshape") || node.is("Flatten") || node.is("Shape") || node.is("Size"))
        return;
    std::vector<size_t> axes = droppedAxes(sizesOfAxes(input), *output);
    std::ranges::copy(normalizedAxes(node, std::ssize(input), opset_), std::back_inserter(axes));
    for (const size_t axis : axes) {
        if (std::ranges::any_of(input[axis], [](const AxisFactor& factor) { return factor.guess != Guess::None; }))
            throw CannotFollow(Tr::tr("It works along an axis that a Reshape created, and it is unclear whether that "
                                      "axis or its neighbor should change."));
    }
}

void AxisTracker::takeIn(const Node& node) {
    std::vector<FactoredShape> inputs(std::max<size_t>(node.inputs.size(), 1));
    for (size_t slot = 0; slot < node.inputs.size(); ++slot)
        inputs[slot] = axesOf(node.inputs[slot]);
    requireNoGuessMatters(node, inputs.front());
    for (const std::string& output : node.outputs) {
        if (!output.empty())
            remember(output, axesOfOutput(node, output, inputs));
    }
}

void AxisTracker::remember(const std::string& value, FactoredShape axes) {
    bool varies = false;
    for (const FactoredAxis& axis : axes) {
        const ProbedSize size = sizeOfAxis(axis);
        if (size.isConstant())
            continue;
        varies = true;
        seen_.axes[size] = axis;
        if (const AxisFactor& whole = axis.front(); axis.size() == 1 && whole.inputAxis && size.hasChanged())
            seen_.byOldSizeAndInputAxis[{size.old(), *whole.inputAxis}] = whole;
    }
    if (varies)
        values_[value] = std::move(axes);
}

const AxisFactor* AxisTracker::findByOldSize(int64_t inputAxis, int64_t oldSize) const {
    const auto found = seen_.byOldSizeAndInputAxis.find({oldSize, inputAxis});
    return found == seen_.byOldSizeAndInputAxis.end() ? nullptr : &found->second;
}

bool AxisTracker::hasSeenOldSize(int64_t oldSize) const {
    const auto next = seen_.byOldSizeAndInputAxis.lower_bound({oldSize, 0});
    return next != seen_.byOldSizeAndInputAxis.end() && next->first.first == oldSize;
}

} // namespace graft
