// Constants that give a value its shape: the targets of Reshape, Expand and Resize, and what a Concat or a recurrent
// layer needs once for each sample.

#include "model/passes/shapes/size_rules.h"

namespace graft {

std::optional<size_t> SizeSite::axisAt(int64_t axis) const {
    const int64_t rank = std::ssize(shape);
    if (axis < -rank || axis >= rank)
        return std::nullopt;
    return static_cast<size_t>(axis < 0 ? axis + rank : axis);
}

void SizeSite::followList(size_t slot, const std::function<std::optional<SizeEntry>(size_t, int64_t)>& follow) {
    const std::vector<ProbedSize> list = probes.integersOf(node.input(slot)).value_or(ProbedShape());
    std::vector<std::optional<SizeEntry>> followed(list.size());
    bool changes = false;
    for (size_t i = 0; i < list.size(); ++i) {
        followed[i] = list[i].isConstant() ? follow(i, list[i].old()) : std::nullopt;
        changes = changes || (followed[i] && followed[i] != SizeEntry(list[i].old()));
    }
    if (!changes)
        return;
    const DataType type = probes.elementTypeOf(node.input(slot));
    std::vector<SizeEntry> entries(list.size());
    for (int64_t i = 0; i < std::ssize(list); ++i) {
        entries[i] = list[i].isDynamic()
                         ? sizes.elementOf(sizes.builder().cast(node.input(slot), type, DataType::Int64), i)
                         : followed[i].value_or(list[i].fixed());
    }
    node.inputs[slot] = sizes.builder().cast(sizes.listOf(entries), DataType::Int64, type);
}

namespace {

/// What a Reshape gives at one probe; nothing if it fails there.
std::optional<Sizes> reshapedAt(size_t probe, const SizeSite& site, const std::vector<ProbedSize>& target) {
    const bool zeroCopies = site.node.attributeOr<int64_t>("allowzero", 0) == 0;
    Sizes sizes(target.size());
    for (size_t axis = 0; axis < target.size(); ++axis) {
        const bool copies = zeroCopies && target[axis].at[probe] == 0 && axis < site.shape.size();
        sizes[axis] = (copies ? site.shape : target)[axis].at[probe];
    }
    int64_t count = 1;
    for (const ProbedSize& size : site.shape)
        count *= size.at[probe];
    if (const auto open = std::ranges::find(sizes, -1); open != sizes.end()) {
        *open = 1;
        *open = count / std::max<int64_t>(elementCount(sizes).value_or(1), 1);
    }
    return count > 0 && elementCount(sizes) == count ? std::optional(sizes) : std::nullopt;
}

std::optional<ProbedShape> reshapedAsWritten(const SizeSite& site, const std::vector<ProbedSize>& target) {
    return probedList([&](size_t probe) { return reshapedAt(probe, site, target); });
}

bool hasGuess(const FactoredShape& axes, AxisFactor::Guess guess) {
    return std::ranges::any_of(
        axes, [guess](const FactoredAxis& axis) { return std::ranges::count(axis, guess, &AxisFactor::guess) > 0; });
}

/// Whether a target that still fits can be believed where the factors tell nothing: the model computes it, or its -1
/// cannot be swallowing a batch.
bool followsByItself(const FactoredShape& input, const std::vector<ProbedSize>& target, const Sizes& old) {
    const auto open = std::ranges::find(target, ProbedSize::always(-1));
    if (open == target.end() || countChanged(target) > 0)
        return true;
    const auto wasOne = [](const AxisFactor& factor) { return factor.size.old() == 1 && factor.size.hasChanged(); };
    return old[open - target.begin()] > 1 &&
           std::ranges::none_of(input, [&](const FactoredAxis& axis) { return std::ranges::any_of(axis, wasOne); });
}

void writeReshapeTarget(SizeSite& site, const FactoredShape& axes) {
    const ProbedShape shape = sizesOfAxes(axes);
    std::vector<SizeEntry> entries(axes.size());
    std::vector<size_t> open;
    for (size_t axis = 0; axis < axes.size(); ++axis) {
        if (!shape[axis].isDynamic())
            entries[axis] = shape[axis].fixed();
        else if (axis < site.shape.size() && site.shape[axis] == shape[axis])
            entries[axis] = int64_t{0};
        else
            open.push_back(axis);
    }
    // Beside a computed size, a -1 would hide that a size does not divide.
    for (const size_t axis : open)
        entries[axis] = open.size() == 1 ? SizeEntry(int64_t{-1}) : site.sizes.entryFor(axes[axis]);
    site.node.inputs[1] = site.sizes.listOf(entries);
    site.node.removeAttribute("allowzero");
    site.keepsBlockSize = hasGuess(axes, AxisFactor::Guess::CountsBlocks);
    site.joinsAxis = hasGuess(axes, AxisFactor::Guess::JoinsAxis);
}

FactoredShape regroupedAsComputed(const FactoredShape& input, const std::vector<ProbedSize>& target, const Sizes& old) {
    std::vector<TargetAxis> wanted(old.size());
    for (size_t axis = 0; axis < old.size(); ++axis)
        wanted[axis] = {old[axis], target[axis].old() == -1 || !target[axis].isConstant()};
    FactoredShape axes = regrouped(input, wanted);
    for (size_t axis = 0; axis < old.size(); ++axis) {
        if (!target[axis].isConstant() && target[axis] != sizeOfAxis(axes[axis]))
            throw CannotFollow(Tr::tr("Its target shape is computed in part, and does not fit the new size."));
    }
    return axes;
}

void followReshape(SizeSite& site) {
    const std::optional<std::vector<ProbedSize>> target = site.probes.integersOf(site.node.input(1));
    const std::optional<Sizes> old = target ? reshapedAt(ProbedSize::Old, site, *target) : std::nullopt;
    if (!old || std::ranges::all_of(site.shape, &ProbedSize::isConstant))
        return;
    const std::optional<ProbedShape> asWritten = reshapedAsWritten(site, *target);
    const FactoredShape input = site.tracker.axesOf(site.node.input(0));
    const bool isAffected = countChanged(site.shape) > 0;
    FactoredShape axes;
    try {
        axes = regroupedAsComputed(input, *target, *old);
    } catch (const CannotFollow&) {
        if (!isAffected || (asWritten && followsByItself(input, *target, *old)))
            return;
        throw;
    }
    if (sizesOfAxes(axes) != asWritten && isAffected) {
        writeReshapeTarget(site, axes);
    } else if (!hasGuess(input, AxisFactor::Guess::JoinsAxis)) {
        // The model itself says where a factor of 1 belongs.
        for (FactoredAxis& axis : axes) {
            for (AxisFactor& factor : axis)
                factor.guess = factor.guess == AxisFactor::Guess::JoinsAxis ? AxisFactor::Guess::None : factor.guess;
        }
    }
    site.tracker.plan(site.node.output(0), std::move(axes));
}

/// A repeat as often as a changed axis was long may have meant that axis.
void requireOwnRepeats(const SizeSite& site, int64_t repeats) {
    if (repeats > 2 && !site.probes.isStatic(site.node.input(0)) && site.tracker.hasSeenOldSize(repeats))
        throw CannotFollow(Tr::tr("It repeats its input %1 times, which may be the old size of a changed axis."),
                           repeats);
}

void followExpand(SizeSite& site) {
    const int64_t length = std::ssize(site.probes.integersOf(site.node.input(1)).value_or(ProbedShape()));
    site.followList(1, [&](size_t index, int64_t number) -> std::optional<SizeEntry> {
        const std::optional<size_t> axis = site.axisAt(static_cast<int64_t>(index) - length);
        const ProbedSize size = axis ? site.shape[*axis] : ProbedSize();
        if (size.hasChanged() && size.old() == number)
            return int64_t{1};
        if (size == ProbedSize())
            requireOwnRepeats(site, number);
        return std::nullopt;
    });
}

void followTile(SizeSite& site) {
    site.followList(1, [&](size_t axis, int64_t repeats) -> std::optional<SizeEntry> {
        if (axis < site.shape.size() && site.shape[axis] == ProbedSize())
            requireOwnRepeats(site, repeats);
        return std::nullopt;
    });
}

/// A size is the input's own, that of an earlier value along the same axis as in a U-Net, or a multiple of the input's.
std::optional<SizeEntry> resizedEntry(SizeSite& site, FactoredAxis axis, size_t position, int64_t wanted) {
    const ProbedSize size = sizeOfAxis(axis);
    if (size.old() == wanted)
        return size.hasChanged() ? std::optional(site.sizes.entryFor(axis)) : std::nullopt;
    const std::optional<int64_t> inputAxis =
        size.isConstant() ? std::optional(static_cast<int64_t>(position)) : axis.front().inputAxis;
    if (const AxisFactor* earlier = inputAxis ? site.tracker.findByOldSize(*inputAxis, wanted) : nullptr)
        return site.sizes.entryFor({*earlier});
    if (!size.hasChanged() || size.old() <= 0 || wanted <= 0)
        return std::nullopt;
    if (wanted % size.old() == 0) {
        axis.push_back({ProbedSize::always(wanted / size.old())});
        return site.sizes.entryFor(axis);
    }
    // A picture that is first brought to the size that the layers take.
    if (size.old() % wanted != 0 && site.tracker.isSizeOfInput(size))
        return std::nullopt;
    throw CannotFollow(Tr::tr("It resizes %1 to %2, and it is unclear what it should produce at another size."),
                       size.old(), wanted);
}

void followResize(SizeSite& site) {
    const FactoredShape input = site.tracker.axesOf(site.node.input(0));
    const auto axes = site.node.attributeOr<Sizes>("axes", {});
    site.followList(3, [&](size_t index, int64_t wanted) {
        const std::optional<size_t> axis = site.axisAt(index < axes.size() ? axes[index] : static_cast<int64_t>(index));
        return axis ? resizedEntry(site, input[*axis], *axis, wanted) : std::nullopt;
    });
}

bool isUniformAlong(const Array& array, size_t axis) {
    const auto length = static_cast<size_t>(array.dims.at(axis));
    const auto inner = static_cast<size_t>(
        elementCount({array.dims.begin() + static_cast<ptrdiff_t>(axis) + 1, array.dims.end()}).value_or(1));
    for (size_t i = 0; i < array.size(); ++i) {
        if (i / inner % length > 0 && array.numberAt(i) != array.numberAt(i - inner))
            return false;
    }
    return true;
}

/// Repeats a constant input along the given axes, on each of which it was as long as that one, and the same all along.
void stretchConstant(SizeSite& site, size_t slot, const std::map<size_t, FactoredAxis>& axes) {
    const std::string constant = site.node.input(slot);
    const std::optional<ProbedShape> shape =
        site.probes.isStatic(constant) ? site.probes.shapeOf(constant) : std::nullopt;
    if (!shape)
        return;
    Builder& builder = site.sizes.builder();
    std::vector<SizeEntry> target(shape->size(), int64_t{1});
    bool stretches = false;
    for (const auto& [axis, wanted] : axes) {
        const ProbedSize size = sizeOfAxis(wanted);
        if (axis >= shape->size() || !size.hasChanged() || (*shape)[axis] != ProbedSize::always(size.old()))
            continue;
        if (size.old() != 1) {
            const std::optional<Array> elements = site.probes.constantOf(constant);
            if (!elements || !isUniformAlong(*elements, axis))
                throw CannotFollow(Tr::tr("Its constant '%1' was made for the old size."), toSingleLine(constant));
            site.node.inputs[slot] = builder.slice(site.node.inputs[slot], static_cast<int64_t>(axis), 0, 1);
        }
        target[axis] = site.sizes.entryFor(wanted);
        stretches = true;
    }
    if (stretches)
        site.node.inputs[slot] = builder.op("Expand", {site.node.inputs[slot], site.sizes.listOf(target)});
}

void followConcat(SizeSite& site) {
    const std::optional<size_t> joined = site.axisAt(site.node.attributeOr<int64_t>("axis", 1));
    std::map<size_t, FactoredAxis> shared;
    for (const std::string& input : site.node.inputs) {
        const FactoredShape axes = site.tracker.axesOf(input);
        for (size_t axis = 0; axis < axes.size(); ++axis) {
            if (axis != joined && sizeOfAxis(axes[axis]).hasChanged())
                shared.try_emplace(axis, axes[axis]);
        }
    }
    for (size_t slot = 0; slot < site.node.inputs.size(); ++slot)
        stretchConstant(site, slot, shared);
}

void followRecurrent(SizeSite& site) {
    constexpr size_t lengthsSlot = 4;
    if (site.shape.size() != 3 || countChanged(site.shape) == 0)
        return;
    const size_t batchAxis = site.node.attributeOr<int64_t>("layout", 0) == 0 ? 1 : 0;
    if (const std::optional<Array> lengths = site.probes.constantOf(site.node.input(lengthsSlot))) {
        if (std::cmp_not_equal(std::ranges::count(lengths->integers(), site.shape[1 - batchAxis].old()),
                               lengths->size()))
            throw CannotFollow(Tr::tr("Its constant '%1' was made for the old size."),
                               toSingleLine(site.node.input(lengthsSlot)));
        site.node.inputs[lengthsSlot].clear();
    }
    const FactoredAxis batch = site.tracker.axesOf(site.node.input(0)).at(batchAxis);
    for (const size_t stateSlot : {5, 6})
        stretchConstant(site, stateSlot, {{batchAxis, batch}});
}

} // namespace

SizeRules targetRules() {
    return {{"Reshape", followReshape}, {"Expand", followExpand},  {"Tile", followTile},     {"Resize", followResize},
            {"Concat", followConcat},   {"LSTM", followRecurrent}, {"GRU", followRecurrent}, {"RNN", followRecurrent}};
}

} // namespace graft
