// Turns Constant nodes into initializers. Leaves alone those in a graph that cannot have any.

#include "model/passes/simplify/sweep.h"

namespace graft {
namespace {

void liftConstant(Sweep& sweep, const Node& node) {
    if (const TensorPtr tensor = constantTensor(node);
        tensor && tensor->missingReason.isEmpty() && sweep.canStore(node.output(0)))
        sweep.store({*tensor});
}

} // namespace

Rule liftConstantsRule() {
    return {"lift-constants",
            Tr::tr("Constants to initializers"),
            Tr::tr("Turns Constant nodes into initializers, where the graph can have those."),
            Pass::Group::Clean,
            {"Constant"},
            liftConstant};
}

} // namespace graft
