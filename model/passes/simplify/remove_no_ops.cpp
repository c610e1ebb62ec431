// Drops nodes that give their input back. Leaves alone a node that stands between an input and an output, or between
// two outputs. No reduction counts: over no axes, most still compute.

#include "model/passes/simplify/sweep.h"

namespace graft {
namespace {

bool hasShapeOf(const Sweep& sweep, const Node& node, size_t slot) {
    const Type input = sweep.typeOf(node.input(slot));
    const Type output = sweep.typeOf(node.output(0));
    return input.hasRank() && input.shape == output.shape && std::ranges::none_of(input.dims(), &Dim::isUnknown);
}

bool isAll(const std::optional<Sizes>& list, int64_t number) {
    return list && std::cmp_equal(std::ranges::count(*list, number), list->size());
}

bool slicesNothing(const Sweep& sweep, const Node& node) {
    const std::optional<Sizes> ends = sweep.listOf(node, "ends", 2);
    return isAll(sweep.listOf(node, "steps", 4), 1) &&
           (hasShapeOf(sweep, node, 0) || (isAll(sweep.listOf(node, "starts", 1), 0) && isAll(ends, INT64_MAX)));
}

/// Whether the other operand is `neutral`, and does not add axes.
bool isNeutralBeside(const Sweep& sweep, const Node& node, size_t kept, double neutral) {
    const TensorPtr constant =
        sweep.scalarOf(node.input(1 - kept)) == neutral ? sweep.constantOf(node.input(1 - kept)) : nullptr;
    return constant && constant->dims.size() <= sweep.typeOf(node.input(kept)).dims().size();
}

/// The input that the node gives back, if any.
std::optional<size_t> passedInput(const Sweep& sweep, const Node& node) {
    const std::string& op = node.opType;
    bool passesFirst = false;
    if (op == "Cast" || op == "CastLike") {
        const DataType from = sweep.typeOf(node.input(0)).element;
        passesFirst = from != DataType::Undefined &&
                      from == (op == "Cast" ? static_cast<DataType>(node.attributeOr<int64_t>("to", 0))
                                            : sweep.typeOf(node.input(1)).element);
    } else if (op == "Transpose") {
        passesFirst = node.attribute("perm") && std::ranges::is_sorted(node.attributeOr<Sizes>("perm", {}));
    } else if (op == "Slice") {
        passesFirst = slicesNothing(sweep, node);
    } else if (op == "Pad") {
        passesFirst = !node.attribute("paddings") && isAll(sweep.listOf(node, "pads", 1), 0);
    } else if (op == "Add" || op == "Sub" || op == "Mul" || op == "Div" || op == "Pow") {
        const double neutral = op == "Add" || op == "Sub" ? 0 : 1;
        if ((op == "Add" || op == "Mul") && isNeutralBeside(sweep, node, 1, neutral))
            return 1;
        passesFirst = isNeutralBeside(sweep, node, 0, neutral);
    } else if (op == "Concat" || op == "Sum" || op == "Min" || op == "Max") {
        passesFirst = node.inputs.size() == 1;
    } else {
        passesFirst = hasShapeOf(sweep, node, 0);
    }
    return passesFirst ? std::optional<size_t>(0) : std::nullopt;
}

void removeNoOp(Sweep& sweep, const Node& node) {
    if (const std::optional<size_t> slot = passedInput(sweep, node); slot && !node.input(*slot).empty())
        sweep.forward({node.input(*slot)});
}

} // namespace

Rule removeNoOpsRule() {
    return {"remove-no-ops",
            Tr::tr("Remove nodes without effect"),
            Tr::tr("Removes a Cast, Reshape, Transpose, Slice, Pad or similar node that changes nothing, and "
                   "arithmetic with 0 or 1."),
            Pass::Group::Clean,
            {"Cast", "CastLike", "Transpose", "Slice", "Pad", "Add", "Sub", "Mul", "Div", "Pow", "Concat", "Sum", "Min",
             "Max", "Reshape", "Flatten", "Squeeze", "Expand", "Tile"},
            removeNoOp};
}

} // namespace graft
