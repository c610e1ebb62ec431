// Puts the body of each local function in the place of its calls. Refuses functions that call themselves, and
// a result with too many nodes.

#include "model/base/limits.h"
#include "model/graph/calls.h"
#include "model/graph/inlining.h"
#include "model/graph/prune.h"
#include "model/passes/node_rewriter.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

/// Before any work is done. A file with more nodes could not be opened again.
void requireRoomToInline(Model model, const PassContext& context) {
    if (model.functions.empty())
        return;
    Graph chosen{.nodes = model.graph->nodes};
    const size_t spared = std::erase_if(
        chosen.nodes, [&](const NodePtr& node) { return !context.isChosen(*node) && !hasSubgraphs(*node); });
    model.graph = share(std::move(chosen));
    if (spared + inlinedNodeCount(model) > limits::nodes)
        throw Error(Tr::tr("Inlining the functions would create over %1 nodes."), limits::nodes);
}

PassResult inlineFunctions(const Model& model, const Options& /*options*/, PassContext& context) {
    requireRoomToInline(model, context);
    std::multimap<std::string_view, const Function*> byName;
    for (const Function& function : model.functions)
        byName.emplace(function.name, &function);
    const auto calledBy = [&](const Node& node) -> const Function* {
        const auto [first, last] = byName.equal_range(node.opType);
        const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second->isCalledBy(node); });
        return found == last ? nullptr : found->second;
    };
    PassResult whole{model};
    // Calls inside functions get their turn once they stand in the main graph.
    whole.model.functions.clear();
    Opsets opsets = model.opsets;
    const auto expand = [&](NodeRewrite& rewrite) {
        const Function& function = *calledBy(rewrite.node());
        std::ranges::copy_if(function.opsets, std::back_inserter(opsets),
                             [&](const OpsetImport& opset) { return opsetVersion(opsets, opset.domain) == 0; });
        rewrite.replaceBy(*function.body, function.attributeDefaults);
    };
    while (!byName.empty()) {
        PassContext stage = context.on(whole.model);
        PassResult round = rewriteNodes(whole.model, stage, {calledBy, expand, opsetVersion(model.opsets)});
        if (round.matches == 0)
            break;
        whole.model = std::move(round.model);
        whole.matches += round.matches;
    }
    if (whole.matches == 0)
        return {model, {Tr::tr("No function is called.")}};
    whole.model.functions = model.functions;
    whole.model.functions = calledFunctions(whole.model);
    std::set<std::string> used{""};
    forEachNode(whole.model, [&](const Node& node) { used.emplace(canonicalDomain(node.domain)); });
    std::erase_if(opsets,
                  [&](const OpsetImport& opset) { return !used.contains(std::string(canonicalDomain(opset.domain))); });
    whole.model.opsets = opsets;
    whole.notes << Tr::tr("Inlined %n call(s).", nullptr, whole.matches);
    return whole;
}

} // namespace

Pass inlineFunctionsPass() {
    return {"inline-functions",
            Tr::tr("Inline functions"),
            Tr::tr("Replaces each call of a local function by the function's nodes."),
            Pass::Purpose::Rewrite,
            {limitOption()},
            inlineFunctions};
}

} // namespace graft
