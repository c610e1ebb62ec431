// Makes one Slice of two with constant bounds. Where both cut the same axis, leaves alone negative bounds and steps,
// and a first Slice that skips elements.

#include "model/passes/simplify/patterns.h"

#include <array>
#include <map>

namespace graft {
namespace {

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

void fuseSlices(Sweep& sweep, const Node& node) {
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

Rule fuseSlicesRule() {
    return {"fuse-slices",
            Tr::tr("Fuse Slices"),
            Tr::tr("Replaces consecutive Slices with constant bounds by one."),
            Pass::Group::Fuse,
            {"Slice"},
            fuseSlices};
}

} // namespace graft
