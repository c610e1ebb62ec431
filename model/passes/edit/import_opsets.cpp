// Fixes missing opset imports, in the model and in each of its functions.

#include "model/graph/traversal.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

PassResult importOpsets(const Model& model, const Options& /*options*/, PassContext& /*context*/) {
    PassResult result{model};
    forEachGraph(model, [&](const GraphSite& site) {
        Opsets& opsets =
            site.function ? result.model.functions[site.function - model.functions.data()].opsets : result.model.opsets;
        for (const NodePtr& node : site.graph->nodes) {
            if (opsetVersion(opsets, node->domain) > 0)
                continue;
            const int64_t known = opsetVersion(result.model.opsets, node->domain);
            opsets.push_back({node->domain, known > 0 ? known : defaultOpsetVersion(node->domain)});
            result.notes << formatMessage(Tr::tr("Imported the domain '%1' at version %2."),
                                          toSingleLine(domainName(node->domain)), opsets.back().version);
        }
    });
    if (!result.notes.isEmpty())
        result.model.graph = share(*model.graph);
    return result;
}

} // namespace

Pass importOpsetsPass() {
    return {"import-opsets",
            Tr::tr("Add missing opset imports"),
            Tr::tr("Imports each domain that a node uses."),
            Pass::Purpose::Edit,
            {},
            importOpsets};
}

} // namespace graft
