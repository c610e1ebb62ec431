// Keeps one of several equal nodes of a graph. Leaves alone random operators, nodes with subgraphs, and operators of
// other domains, of which nothing says that they give the same twice.

#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/passes/simplify/sweep.h"

namespace graft {
namespace {

void mergeDuplicateNode(Sweep& sweep, const Node& node) {
    if (isRandom(node) || hasSubgraphs(node))
        return;
    const bool commutes = (node.is("Add") || node.is("Mul")) && sweep.opset() >= 7 && node.input(1) < node.input(0);
    std::string key = 'N' + node.opType + '(';
    for (size_t slot = 0; slot < node.inputs.size(); ++slot)
        key += node.input(commutes ? 1 - slot : slot) + '\0';
    key += std::to_string(node.outputs.size()) + attributeKeyOf(node) + '#';
    std::vector<std::string> earlier;
    for (size_t slot = 0; slot < node.outputs.size(); ++slot) {
        if (std::optional<std::string> twin =
                node.outputs[slot].empty() ? std::string()
                                           : sweep.earlierWithKey(key + std::to_string(slot), node.outputs[slot]))
            earlier.push_back(std::move(*twin));
    }
    if (earlier.size() == node.outputs.size())
        sweep.forward(earlier);
}

} // namespace

Rule mergeDuplicateNodesRule() {
    return {"merge-duplicate-nodes",
            Tr::tr("Merge duplicate nodes"),
            Tr::tr("Computes a common subexpression once."),
            Pass::Group::Clean,
            {},
            mergeDuplicateNode};
}

} // namespace graft
