// Makes one Transpose of two, or none if they cancel.

#include "model/graph/builder.h"
#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

void fuseTransposes(Sweep& sweep, const Node& node) {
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

} // namespace

Rule fuseTransposesRule() {
    return {"fuse-transposes",
            Tr::tr("Fuse Transposes"),
            Tr::tr("Replaces consecutive Transposes by one, or removes them if they cancel."),
            Pass::Group::Fuse,
            {"Transpose"},
            fuseTransposes};
}

} // namespace graft
