// Makes one node of two Transposes, of two nodes that only reshape, or of two Slices with constant bounds.

#include "model/graph/builder.h"
#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

void mergeTransposes(Sweep& sweep, const Node& node) {
    const Node* first = sweep.producerOf(node.input(0), "Transpose");
    if (!first)
        return;
    const size_t rank =
        std::max({node.attributeOr<Sizes>("perm", {}).size(), first->attributeOr<Sizes>("perm", {}).size(),
                  sweep.typeOf(node.input(0)).dims().size()});
    const Sizes axes = axisRange(0, static_cast<int64_t>(rank));
    const Sizes inner = first->attributeOr<Sizes>("perm", {axes.rbegin(), axes.rend()});
    Sizes perm = node.attributeOr<Sizes>("perm", {axes.rbegin(), axes.rend()});
    if (!std::ranges::is_permutation(perm, axes) || !std::ranges::is_permutation(inner, axes))
        return;
    for (int64_t& axis : perm)
        axis = inner[axis];
    if (perm == axes && !sweep.isOutput(node.output(0))) {
        sweep.forward({first->input(0)});
    } else if (rank > 0) {
        Node merged = node;
        merged.inputs = first->inputs;
        merged.setAttribute("perm", perm);
        sweep.replace(std::move(merged));
    }
}

/// Two Unsqueezes need no sizes to become one.
void mergeUnsqueezes(Sweep& sweep, const Node& node, const Node& first) {
    const Sizes inner = sweep.listOf(first, "axes", 1).value_or(Sizes());
    Sizes axes = sweep.listOf(node, "axes", 1).value_or(Sizes());
    if (inner.empty() || axes.empty() || std::ranges::min(inner) < 0 || std::ranges::min(axes) < 0)
        return;
    std::ranges::sort(axes);
    const Sizes outer = axes;
    for (int64_t axis : inner) {
        for (const int64_t inserted : outer)
            axis += inserted <= axis ? 1 : 0;
        axes.push_back(axis);
    }
    std::ranges::sort(axes);
    Node merged = node;
    merged.inputs = {first.input(0)};
    if (sweep.opset() < 13)
        merged.setAttribute("axes", axes);
    else
        merged.inputs.push_back(
            sweep.addConstant(node.output(0) + "_axes", Array::ofIntegers({std::ssize(axes)}, axes)));
    sweep.replace(std::move(merged));
}

void mergeReshapes(Sweep& sweep, const Node& node) {
    const Node* first = sweep.soleProducerOf(node.input(0));
    if (!first || !(first->is("Reshape") || first->is("Flatten") || first->is("Squeeze") || first->is("Unsqueeze")))
        return;
    // A 0 in the target copies a size of the node in between.
    const Sizes target = node.is("Reshape") ? sweep.listOf(node, "shape", 1).value_or(Sizes{0}) : Sizes{0};
    if (node.is("Unsqueeze") && first->is("Unsqueeze")) {
        mergeUnsqueezes(sweep, node, *first);
    } else if (std::ranges::count(target, 0) == 0) {
        Node merged = node;
        merged.inputs[0] = first->input(0);
        sweep.replace(std::move(merged));
    } else {
        replaceByReshape(sweep, node, first->input(0));
    }
}

struct Bounds {
    int64_t start;
    int64_t end;
    int64_t step;
};

/// By axis; empty unless all are constant.
std::map<int64_t, Bounds> boundsOf(const Sweep& sweep, const Node& slice, int64_t rank) {
    const std::optional<Sizes> starts = sweep.listOf(slice, "starts", 1);
    const std::optional<Sizes> ends = sweep.listOf(slice, "ends", 2);
    const std::optional<Sizes> axes = sweep.listOf(slice, "axes", 3);
    const std::optional<Sizes> steps = sweep.listOf(slice, "steps", 4);
    std::map<int64_t, Bounds> bounds;
    for (size_t i = 0; starts && ends && axes && steps && i < std::min(starts->size(), ends->size()); ++i) {
        const int64_t axis = i < axes->size() ? (*axes)[i] + ((*axes)[i] < 0 ? rank : 0) : static_cast<int64_t>(i);
        if (axis < 0)
            return {};
        bounds[axis] = {(*starts)[i], (*ends)[i], i < steps->size() ? (*steps)[i] : 1};
    }
    return bounds;
}

void mergeSlices(Sweep& sweep, const Node& node) {
    const Node* first = sweep.soleProducerOf(node.input(0), "Slice");
    const auto rank = std::ssize(sweep.typeOf(node.input(0)).dims());
    std::map<int64_t, Bounds> bounds = first ? boundsOf(sweep, *first, rank) : std::map<int64_t, Bounds>();
    const std::map<int64_t, Bounds> second = bounds.empty() ? bounds : boundsOf(sweep, node, rank);
    if (second.empty())
        return;
    for (const auto& [axis, inner] : second) {
        const auto [entry, isNew] = bounds.try_emplace(axis, inner);
        if (isNew)
            continue;
        const Bounds outer = entry->second;
        if (outer.step != 1 || inner.step < 1 || std::min({outer.start, outer.end, inner.start, inner.end}) < 0)
            return;
        const auto shifted = [&](int64_t position) {
            return position > INT64_MAX - outer.start ? INT64_MAX : outer.start + position;
        };
        entry->second = {shifted(inner.start), std::min(shifted(inner.end), outer.end), inner.step};
    }
    std::array<Sizes, 4> lists;
    for (const auto& [axis, range] : bounds) {
        for (size_t i = 0; const int64_t number : {range.start, range.end, axis, range.step})
            lists[i++].push_back(number);
    }
    Node merged = node;
    merged.inputs = {first->input(0)};
    for (size_t i = 0; const char* name : {"starts", "ends", "axes", "steps"}) {
        const Sizes& list = lists[i++];
        if (sweep.opset() >= 10)
            merged.inputs.push_back(
                sweep.addConstant(node.output(0) + '_' + name, Array::ofIntegers({std::ssize(list)}, list)));
        else if (i < lists.size())
            merged.setAttribute(name, list);
    }
    sweep.replace(std::move(merged));
}

} // namespace

Rule mergeTransposesRule() {
    return {"fuse-transposes",
            Tr::tr("Fuse Transposes"),
            Tr::tr("Makes one Transpose of a run of them, or none if they cancel."),
            Pass::Group::Fuse,
            {"Transpose"},
            mergeTransposes};
}

Rule mergeReshapesRule() {
    return {"fuse-reshapes",
            Tr::tr("Fuse Reshapes"),
            Tr::tr("Makes one node of a run of Reshape, Flatten, Squeeze and Unsqueeze."),
            Pass::Group::Fuse,
            {"Reshape", "Flatten", "Squeeze", "Unsqueeze"},
            mergeReshapes};
}

Rule mergeSlicesRule() {
    return {"fuse-slices",
            Tr::tr("Fuse Slices"),
            Tr::tr("Makes one Slice of a run of them with constant bounds."),
            Pass::Group::Fuse,
            {"Slice"},
            mergeSlices};
}

} // namespace graft
