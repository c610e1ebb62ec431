// Makes one node of two that only reshape. Leaves alone a first node whose result has another use.

#include "model/graph/builder.h"
#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

/// Two Unsqueezes need no sizes to become one.
void fuseUnsqueezes(Sweep& sweep, const Node& node, const Node& first) {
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

void fuseReshapes(Sweep& sweep, const Node& node) {
    const Node* first = sweep.soleProducerOf(node.input(0));
    if (!first || !(first->is("Reshape") || first->is("Flatten") || first->is("Squeeze") || first->is("Unsqueeze")))
        return;
    // A 0 in the target copies a size of the node in between.
    const Sizes target = node.is("Reshape") ? sweep.listOf(node, "shape", 1).value_or(Sizes{0}) : Sizes{0};
    if (node.is("Unsqueeze") && first->is("Unsqueeze")) {
        fuseUnsqueezes(sweep, node, *first);
    } else if (std::ranges::count(target, 0) == 0) {
        Node merged = node;
        merged.inputs[0] = first->input(0);
        sweep.replace(std::move(merged));
    } else {
        replaceByReshape(sweep, node, first->input(0));
    }
}

} // namespace

Rule fuseReshapesRule() {
    return {"fuse-reshapes",
            Tr::tr("Fuse Reshapes"),
            Tr::tr("Replaces consecutive Reshape, Flatten, Squeeze and Unsqueeze nodes by one."),
            Pass::Group::Fuse,
            {"Reshape", "Flatten", "Squeeze", "Unsqueeze"},
            fuseReshapes};
}

} // namespace graft
