#include "model/passes/simplify/patterns.h"

namespace graft {
namespace {

/// The target of a Reshape as far as it is known; empty for any other node.
Shape givenTargetOf(const Sweep& sweep, const Node& node) {
    if (!node.is("Reshape"))
        return {};
    if (const Shape* elements = sweep.elementsOf(node.input(1)))
        return *elements;
    Shape target;
    std::ranges::transform(sweep.listOf(node, "shape", 1).value_or(Sizes()), std::back_inserter(target), Dim::of);
    return target;
}

} // namespace

bool isSameSize(const Dim& a, const Dim& b) {
    return !a.isUnknown() && a.size == b.size && a.name == b.name;
}

bool replaceByReshape(Sweep& sweep, const Node& node, const std::string& source) {
    const Shape from = sweep.typeOf(source).dims();
    const Type to = sweep.typeOf(node.output(0));
    const Shape given = givenTargetOf(sweep, node);
    if (!to.hasRank() || sweep.opset() < 5)
        return false;
    Sizes target;
    for (const Dim& dim : to.dims()) {
        const bool isCopy = target.size() < from.size() && isSameSize(dim, from[target.size()]);
        if (dim.number() == 0 && !isCopy)
            return false;
        target.push_back(dim.isNumber() ? dim.number() : (isCopy ? 0 : -1));
    }
    // Beside a size that may be 0, a -1 cannot be worked out. So it stands only where the Reshape had one.
    const auto open = std::ranges::count(target, -1);
    const bool wasOpen =
        std::ranges::find(given, Dim::of(-1)) - given.begin() == std::ranges::find(target, -1) - target.begin() &&
        !given.empty();
    if (open > 1 || (open == 1 && std::ranges::count(target, 0) > 0 && !wasOpen))
        return false;
    Node reshape{.id = node.is("Reshape") ? node.id : newNodeId(),
                 .opType = "Reshape",
                 .name = node.name,
                 .inputs = {source},
                 .outputs = node.outputs,
                 .docString = node.docString,
                 .metadata = node.metadata};
    reshape.inputs.push_back(
        sweep.addConstant(node.output(0) + "_shape", Array::ofIntegers({std::ssize(target)}, target)));
    sweep.replace(std::move(reshape));
    return true;
}

std::optional<Operands> withConstantOperand(const Sweep& sweep, const Node& node) {
    if (sweep.opset() < 7 || node.inputs.size() != 2)
        return std::nullopt;
    if (sweep.constantOf(node.input(1)))
        return Operands{node.input(0), node.input(1)};
    if ((node.is("Add") || node.is("Mul")) && sweep.constantOf(node.input(0)))
        return Operands{node.input(1), node.input(0)};
    return std::nullopt;
}

} // namespace graft
