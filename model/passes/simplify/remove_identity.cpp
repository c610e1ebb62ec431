// Drops Identity and Dropout. Leaves alone a Dropout that may train or whose mask is used, and a node that stands
// between an input and an output, or between two outputs.

#include "model/passes/simplify/sweep.h"

namespace graft {
namespace {

void removeIdentity(Sweep& sweep, const Node& node) {
    if (node.input(0).empty())
        return;
    const bool mayTrain = sweep.opset() < 7 ? node.attributeOr<int64_t>("is_test", 0) == 0
                                            : !node.input(2).empty() && sweep.scalarOf(node.input(2)) != 0;
    if (node.is("Dropout") && mayTrain)
        sweep.leaveAlone(Tr::tr("It may run in training mode."));
    else if (sweep.usesOf(node.output(1)) > 0)
        sweep.leaveAlone(Tr::tr("Its mask is used."));
    else
        sweep.forward({node.input(0)});
}

} // namespace

Rule removeIdentityRule() {
    return {"remove-identity",
            Tr::tr("Remove Identity and Dropout"),
            Tr::tr("Removes Identity nodes, and Dropout nodes that are not in training mode."),
            Pass::Group::Clean,
            {"Identity", "Dropout"},
            removeIdentity};
}

} // namespace graft
