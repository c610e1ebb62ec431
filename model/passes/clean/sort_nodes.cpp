// Moves each node that is listed too late to just before its first reader. Refuses a graph with a cycle.

#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/passes/registry.h"

#include <algorithm>

namespace graft {
namespace {

PassResult sortNodes(const Model& model, const Options& /*options*/, PassContext& /*context*/) {
    int unsorted = 0;
    forEachGraph(model, [&](const GraphSite& site) {
        const ExecutionOrder order = executionOrder(GraphIndex(*site.graph));
        if (!order.cycleNodes.empty())
            throw Error(Tr::tr("The nodes cannot be sorted: '%1' is part of a cycle."),
                        toSingleLine(site.graph->nodes[order.cycleNodes.front()]->label()));
        unsorted += std::ranges::is_sorted(order.nodes) ? 0 : 1;
    });
    return {withSortedNodes(model),
            {unsorted == 0 ? Tr::tr("The nodes are sorted already.")
                           : Tr::tr("Sorted the nodes of %n graph(s).", nullptr, unsorted)},
            {},
            unsorted};
}

} // namespace

Pass sortNodesPass() {
    return {
        "sort-nodes",
        Tr::tr("Sort the nodes"),
        Tr::tr("Lists every node after those that it reads from, as ONNX requires, and otherwise keeps their order."),
        Pass::Purpose::Rewrite,
        {},
        sortNodes};
}

} // namespace graft
