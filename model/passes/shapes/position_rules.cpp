// Constants that are positions or lengths along a changed axis. A position near one end keeps its distance from that
// end. Of any other, such as the middle, and of a length, the old size does not tell what it stood for.

#include "model/passes/shapes/size_rules.h"

namespace graft {
namespace {

CannotFollow unclearPosition(int64_t position, int64_t length) {
    return CannotFollow(Tr::tr("It reads position %1 of an axis of size %2, and it is unclear which position it should "
                               "read at another size."),
                        position, length);
}

/// Not so where a batch of 1 has grown, or where the axis is a fixed number of rows of a changed length.
bool hasEnds(const FactoredAxis& axis) {
    const auto wasOne = [](const AxisFactor& factor) { return factor.size.old() == 1 && factor.size.hasChanged(); };
    return axis.front().size.hasChanged() && std::ranges::none_of(axis, wasOne);
}

/// For a place between two elements: the same number if it counts from the start, or a negative one.
int64_t followedCut(SizeSite& site, const FactoredAxis& axis, int64_t cut) {
    const ProbedSize size = sizeOfAxis(axis);
    const int64_t length = size.old();
    const int64_t distance = std::min(cut, length - cut);
    // It may part what a Concat has joined, where one side is an axis that was seen before.
    const bool endsChangedPart = site.tracker.hasSeen(size - (length - cut));
    const bool startsChangedPart = site.tracker.hasSeen(size - cut);
    // A roll puts both parts together again, and so is not after a quarter of the axis.
    const bool isNearAnEnd = (distance == 1 && length > 2) || (site.feedsConcat ? 3 : 4) * distance < length;
    if (!hasEnds(axis) || (endsChangedPart == startsChangedPart && !isNearAnEnd))
        throw unclearPosition(cut, length);
    const bool countsFromEnd = endsChangedPart == startsChangedPart ? distance < cut : endsChangedPart;
    site.countsFromEnd = site.countsFromEnd || countsFromEnd;
    return countsFromEnd ? cut - length : cut;
}

struct SliceBound {
    int64_t position = 0;
    int64_t step = 1;
    bool isEnd = false;
    /// The largest number of its type, which means "to the end".
    int64_t largest = INT64_MAX;
};

int64_t followedBackwardBound(const SliceBound& bound, int64_t length) {
    if (!bound.isEnd && bound.position >= length - 1)
        return -1;
    if (bound.isEnd && bound.position < -length)
        return -bound.largest;
    if (bound.position > 0)
        throw unclearPosition(bound.position, length);
    return bound.position;
}

int64_t followedBound(SizeSite& site, const FactoredAxis& axis, const SliceBound& bound) {
    const int64_t length = sizeOfAxis(axis).old();
    const int64_t position = bound.position;
    if (!sizeOfAxis(axis).hasChanged() || position >= INT32_MAX || position <= -INT32_MAX)
        return position;
    if (bound.step < 0)
        return followedBackwardBound(bound, length);
    const bool mayBeFirstStep = length == 1 && axis.front().inputAxis != 0;
    if ((position == length && mayBeFirstStep) || (position < -1 && 2 * position == -length))
        throw unclearPosition(position, length);
    if (position == length)
        return bound.largest;
    if (position == -length && length > 1)
        return 0;
    const bool isPhaseOfStride = !bound.isEnd && position < bound.step;
    return position <= 0 || position > length || isPhaseOfStride ? position : followedCut(site, axis, position);
}

void followSlice(SizeSite& site) {
    if (countChanged(site.shape) == 0)
        return;
    const auto numbersIn = [&](size_t slot) {
        return site.probes.constantOf(site.node.input(slot)).value_or(Array()).integers();
    };
    const Sizes axes = site.node.attributeOr<Sizes>("axes", numbersIn(3));
    const Sizes steps = numbersIn(4);
    const FactoredShape input = site.tracker.axesOf(site.node.input(0));
    const int64_t largest = site.probes.elementTypeOf(site.node.input(1)) == DataType::Int32 ? INT32_MAX : INT64_MAX;
    for (const bool isEnd : {false, true}) {
        const auto follow = [&](size_t i, int64_t position) {
            const std::optional<size_t> axis = site.axisAt(i < axes.size() ? axes[i] : static_cast<int64_t>(i));
            const SliceBound bound{position, i < steps.size() ? steps[i] : 1, isEnd, largest};
            return axis ? followedBound(site, input[*axis], bound) : position;
        };
        site.followList(isEnd ? 2 : 1, follow);
        // Before opset 10 the bounds are attributes.
        const char* attribute = isEnd ? "ends" : "starts";
        auto bounds = site.node.attributeOr<Sizes>(attribute, {});
        for (size_t i = 0; i < bounds.size(); ++i)
            bounds[i] = follow(i, bounds[i]);
        if (!bounds.empty())
            site.node.setAttribute(attribute, bounds);
    }
}

int64_t followedIndex(SizeSite& site, const FactoredAxis& axis, int64_t index) {
    const int64_t length = sizeOfAxis(axis).old();
    const bool isLastOfOne = index == -1 && axis.size() == 1;
    if (!hasEnds(axis) && !isLastOfOne)
        throw unclearPosition(index, length);
    if (index <= 0 || 4 * index < length - 1)
        return index;
    if (length < 3 || index >= length || 4 * (length - 1 - index) >= length - 1)
        throw unclearPosition(index, length);
    site.countsFromEnd = true;
    return index - length;
}

void followGather(SizeSite& site) {
    const std::optional<size_t> position = site.axisAt(site.node.attributeOr<int64_t>("axis", 0));
    if (!position || !site.shape[*position].hasChanged())
        return;
    const std::optional<Array> indices = site.probes.constantOf(site.node.input(1));
    if (!indices)
        return;
    const FactoredAxis axis = site.tracker.axesOf(site.node.input(0)).at(*position);
    std::vector<double> followed;
    for (const int64_t index : indices->integers())
        followed.push_back(static_cast<double>(followedIndex(site, axis, index)));
    if (site.countsFromEnd)
        site.node.inputs[1] = site.sizes.builder().constant(Array::ofNumbers(indices->type, indices->dims, followed));
}

bool changesBetween(const SizeSite& site, int64_t firstAxis, int64_t endAxis) {
    for (int64_t axis = std::max<int64_t>(firstAxis, 0); axis < std::min<int64_t>(endAxis, std::ssize(site.shape));
         ++axis) {
        if (site.shape[axis].hasChanged())
            return true;
    }
    return false;
}

void refuseConstantIn(SizeSite& site, size_t slot) {
    if (site.probes.constantOf(site.node.input(slot)))
        throw CannotFollow(Tr::tr("Its constant '%1' was made for the old size."), toSingleLine(site.node.input(slot)));
}

/// For a constant that describes the input's axes from `FirstAxis` on.
template <size_t Slot, int64_t FirstAxis>
void refuseConstant(SizeSite& site) {
    if (changesBetween(site, FirstAxis, INT64_MAX))
        refuseConstantIn(site, Slot);
}

void refuseConstantCoordinates(SizeSite& site) {
    const ProbedShape indices = site.probes.shapeOf(site.node.input(1)).value_or(ProbedShape());
    const auto batchAxes =
        std::clamp<int64_t>(site.node.attributeOr<int64_t>("batch_dims", 0), 0, std::ssize(site.shape));
    if (!indices.empty() && changesBetween(site, 0, batchAxes + indices.back().old()))
        refuseConstantIn(site, 1);
}

void refuseConstantParts(SizeSite& site) {
    const std::optional<size_t> axis = site.axisAt(site.node.attributeOr<int64_t>("axis", 0));
    if (!axis || !site.shape[*axis].hasChanged())
        return;
    if (site.node.attribute("split"))
        throw CannotFollow(Tr::tr("Its attribute '%1' was made for the old size."), "split");
    refuseConstantIn(site, 1);
}

CannotFollow unclearLength(int64_t length) {
    return CannotFollow(Tr::tr("It spans %1 elements, the whole of a changed axis, and it is unclear how many it "
                               "should span at another size."),
                        length);
}

/// For TopK and DFT.
void refuseWholeLength(SizeSite& site) {
    const bool isTopK = site.node.is("TopK");
    const std::optional<Array> givenAxis = site.probes.constantOf(site.node.input(2));
    const int64_t fallback = isTopK ? -1 : (site.sizes.builder().opset() < 20 ? 1 : -2);
    const std::optional<size_t> axis =
        site.axisAt(givenAxis && givenAxis->size() == 1 ? givenAxis->integerAt(0)
                                                        : site.node.attributeOr<int64_t>("axis", fallback));
    const std::optional<Array> given = site.probes.constantOf(site.node.input(1));
    const int64_t length = given && given->size() == 1 ? given->integerAt(0) : site.node.attributeOr<int64_t>("k", -1);
    if (axis && site.shape[*axis].hasChanged() && site.shape[*axis].old() == length)
        throw unclearLength(length);
}

void refuseWholeWindow(SizeSite& site) {
    const auto kernel = site.node.attributeOr<Sizes>("kernel_shape", {});
    const auto pads = site.node.attributeOr<Sizes>("pads", {});
    for (size_t i = 0; i < kernel.size() && i + 2 < site.shape.size(); ++i) {
        const bool isPadded = i < pads.size() && pads[i] > 0;
        // A window of 2 is the usual one whatever it meets.
        if (const ProbedSize& size = site.shape[i + 2];
            size.hasChanged() && size.old() == kernel[i] && kernel[i] > 2 && !isPadded)
            throw unclearLength(kernel[i]);
    }
}

void refuseOutputShape(SizeSite& site) {
    if (site.node.attribute("output_shape") && changesBetween(site, 2, INT64_MAX))
        throw CannotFollow(Tr::tr("Its attribute '%1' was made for the old size."), "output_shape");
}

} // namespace

SizeRules positionRules() {
    return {{"Slice", followSlice},
            {"Gather", followGather},
            {"GatherND", refuseConstantCoordinates},
            {"ScatterND", refuseConstantCoordinates},
            {"GatherElements", refuseConstant<1, 0>},
            {"ScatterElements", refuseConstant<1, 0>},
            {"Scatter", refuseConstant<1, 0>},
            {"ReverseSequence", refuseConstant<1, 0>},
            {"GridSample", refuseConstant<1, 0>},
            {"MaxUnpool", refuseConstant<2, 0>},
            {"Col2Im", refuseConstant<1, 2>},
            {"Split", refuseConstantParts},
            {"SplitToSequence", refuseConstantParts},
            {"TopK", refuseWholeLength},
            {"DFT", refuseWholeLength},
            {"AveragePool", refuseWholeWindow},
            {"MaxPool", refuseWholeWindow},
            {"LpPool", refuseWholeWindow},
            {"ConvTranspose", refuseOutputShape}};
}

} // namespace graft
