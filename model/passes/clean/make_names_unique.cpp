// Gives a suffix to each node whose name an earlier node of its graph has. Values are left alone.

#include "model/graph/names.h"
#include "model/graph/traversal.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult makeNamesUnique(const Model& model, const Options& options, PassContext& /*context*/) {
    const bool namesUnnamed = options.flag("name_unnamed");
    NamePool names(model);
    int renamed = 0;
    Model result = mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        Graph graph = *original;
        std::unordered_set<std::string> seen;
        for (NodePtr& node : graph.nodes) {
            if (node->name.empty() ? !namesUnnamed : seen.insert(node->name).second)
                continue;
            Node copy = *node;
            copy.name = names.fresh(node->name.empty() ? node->opType : node->name);
            node = share(std::move(copy));
            ++renamed;
        }
        return graph.nodes == original->nodes ? original : share(std::move(graph));
    });
    return {std::move(result),
            {renamed == 0 ? Tr::tr("No two nodes share a name.") : Tr::tr("Renamed %n node(s).", nullptr, renamed)},
            {},
            renamed};
}

} // namespace

Pass makeNamesUniquePass() {
    return {"make-names-unique",
            Tr::tr("Make node names unique"),
            Tr::tr("Adds a suffix to repeated node names, which ONNX Runtime refuses."),
            Pass::Purpose::Rewrite,
            {{"name_unnamed", OptionSpec::Kind::Flag, false,
              Tr::tr("Also name the nodes that have no name, after their operator.")}},
            makeNamesUnique};
}

} // namespace graft
