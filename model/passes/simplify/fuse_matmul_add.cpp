// MatMul and Add become Gemm. Leaves alone a product of more than two axes, since Gemm takes only matrices.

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

} // namespace

Rule fuseMatMulAddRule() {
    return {"fuse-matmul-add",
            Tr::tr("Fuse MatMul and Add"),
            Tr::tr("Turns a product of two matrices and its bias into a Gemm."),
            Pass::Group::Fuse,
            {"Add"},
            fuseMatMulAdd};
}

} // namespace graft
