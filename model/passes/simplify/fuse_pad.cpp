// A Pad of zeros moves into a Conv, but not into a pooling: MaxPool ignores its own padding, and would see that of a
// Pad.

#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

/// The pads of all axes, if they are constant and filled with zeros.
std::optional<Sizes> zeroPadsOf(const Sweep& sweep, const Node& pad) {
    const bool fillsZeros = pad.attributeOr<std::string>("mode", "constant") == "constant" &&
                            pad.attributeOr("value", 0.0F) == 0 &&
                            (pad.input(2).empty() || sweep.scalarOf(pad.input(2)) == 0);
    return fillsZeros && pad.input(3).empty() ? sweep.listOf(pad, "pads", 1) : std::nullopt;
}

void fusePad(Sweep& sweep, const Node& node) {
    const Node* pad = sweep.producerOf(node.input(0), "Pad");
    if (!pad)
        return;
    if (!node.is("Conv")) {
        sweep.leaveAlone(Tr::tr("Pooling treats its own padding differently from the zeros of the Pad before it."));
        return;
    }
    const Sizes pads = zeroPadsOf(sweep, *pad).value_or(Sizes());
    const size_t rank = pads.size() / 2;
    if (rank < 3 || std::ranges::min(pads) < 0 || std::max({pads[0], pads[1], pads[rank], pads[rank + 1]}) > 0 ||
        node.attributeOr<std::string>("auto_pad", "").starts_with("SAME")) {
        sweep.leaveAlone(Tr::tr("The Pad before it cannot be expressed by its pads attribute."));
        return;
    }
    Sizes own = node.attributeOr<Sizes>("pads", {});
    own.resize(2 * (rank - 2));
    for (size_t axis = 2; axis < rank; ++axis) {
        own[axis - 2] += pads[axis];
        own[rank + axis - 4] += pads[rank + axis];
    }
    Node fused = node;
    fused.inputs[0] = pad->input(0);
    fused.removeAttribute("auto_pad");
    fused.setAttribute("pads", own);
    sweep.replace(std::move(fused));
}

} // namespace

Rule fusePadRule() {
    return {"fuse-pad",
            Tr::tr("Fuse Pad and Conv"),
            Tr::tr("Moves a Pad of zeros into the pads of the Conv after it."),
            Pass::Group::Fuse,
            {"Conv", "MaxPool", "AveragePool", "LpPool"},
            fusePad};
}

} // namespace graft
