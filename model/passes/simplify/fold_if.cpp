// Puts the branch that is always taken in the place of an If.

#include "model/graph/inlining.h"
#include "model/passes/simplify/sweep.h"

namespace graft {
namespace {

void foldIf(Sweep& sweep, const Node& node) {
    const std::optional<double> condition = sweep.scalarOf(node.input(0));
    const GraphPtr branch =
        condition ? node.attributeOr<GraphPtr>(*condition != 0 ? "then_branch" : "else_branch", nullptr) : nullptr;
    if (!branch || branch->outputs.size() != node.outputs.size())
        return;
    if (!branch->sparseInitializers.empty() || sweep.isInFunction()) {
        sweep.leaveAlone(Tr::tr("Its branch has sparse weights, or lies in a function."));
        return;
    }
    const Instance instance = instantiate(*branch, {.opType = node.opType, .name = node.name, .outputs = node.outputs},
                                          {}, sweep.state().names);
    sweep.replace(instance.nodes, instance.weights);
}

} // namespace

Rule foldIfRule() {
    return {"fold-if",
            Tr::tr("Resolve If with a constant condition"),
            Tr::tr("Replaces such an If by the branch that it takes."),
            Pass::Group::Clean,
            {"If"},
            foldIf};
}

} // namespace graft
