// MatMul and Add become Gemm, which takes only matrices. A Pad of zeros moves into a Conv, but not into a pooling:
// MaxPool ignores its own padding, and would see that of a Pad.

#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

void fuseMatMulAdd(Sweep& sweep, const Node& node) {
    for (const size_t slot : {0, 1}) {
        const Node* product = sweep.opset() < 7 ? nullptr : sweep.soleProducerOf(node.input(slot), "MatMul");
        const Type result = product ? sweep.typeOf(node.input(slot)) : Type();
        const Type bias = sweep.typeOf(node.input(1 - slot));
        if (!isFloat(result.element) || !bias.hasRank() || bias.dims().size() > 2)
            continue;
        if (sweep.typeOf(product->input(0)).dims().size() != 2 || sweep.typeOf(product->input(1)).dims().size() != 2) {
            sweep.leaveAlone(Tr::tr("Gemm takes only matrices, and the MatMul before it has more axes."));
            return;
        }
        const auto stretchesTo = [](const Dim& from, const Dim& to) {
            return from.number() == 1 || isSameSize(from, to);
        };
        if (result.dims().size() != 2 ||
            !std::equal(bias.dims().rbegin(), bias.dims().rend(), result.dims().rbegin(), stretchesTo))
            continue;
        sweep.replace({.opType = "Gemm",
                       .name = product->name,
                       .inputs = {product->input(0), product->input(1), node.input(1 - slot)},
                       .outputs = node.outputs,
                       .metadata = product->metadata});
        return;
    }
}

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
        sweep.leaveAlone(Tr::tr("A pooling treats its own padding otherwise than the zeros of the Pad before it."));
        return;
    }
    const Sizes pads = zeroPadsOf(sweep, *pad).value_or(Sizes());
    const size_t rank = pads.size() / 2;
    if (rank < 3 || std::ranges::min(pads) < 0 || std::max({pads[0], pads[1], pads[rank], pads[rank + 1]}) > 0 ||
        node.attributeOr<std::string>("auto_pad", "").starts_with("SAME")) {
        sweep.leaveAlone(Tr::tr("The Pad before it does more than its own pads could."));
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

Rule fuseMatMulAddRule() {
    return {"fuse-matmul-add",
            Tr::tr("Fuse MatMul and Add"),
            Tr::tr("Turns a product of two matrices and its bias into a Gemm."),
            Pass::Group::Fuse,
            {"Add"},
            fuseMatMulAdd};
}

Rule fusePadRule() {
    return {"fuse-pad",
            Tr::tr("Fuse Pad and Conv"),
            Tr::tr("Moves a Pad of zeros into the pads of the Conv after it."),
            Pass::Group::Fuse,
            {"Conv", "MaxPool", "AveragePool", "LpPool"},
            fusePad};
}

} // namespace graft
