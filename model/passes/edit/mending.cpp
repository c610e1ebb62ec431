// The fixes that problems offer. None takes options.

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/registry.h"
#include "model/runtime/declarations.h"
#include "model/runtime/mistyped.h"

namespace graft {
namespace {

PassResult castInitializers(const Model& model, const Options& /*options*/, PassContext& context) {
    const std::vector<MistypedInitializer> mistyped =
        findMistypedInitializers(model, context.infer(), SchemaTable(model, context.job()));
    PassResult result;
    result.model = mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        if (std::ranges::count(mistyped, original->id, &MistypedInitializer::graph) == 0)
            return original;
        Graph graph = *original;
        for (const auto& [home, name, wanted] : mistyped) {
            if (home != graph.id)
                continue;
            TensorPtr& tensor = *std::ranges::find(graph.initializers, name, &Tensor::name);
            result.notes << formatMessage(Tr::tr("Cast '%1' from %2 to %3."), toSingleLine(name),
                                          typeName(tensor->type), typeName(wanted));
            tensor = share(withElements(*tensor, converted(tensor->toArray(), wanted)));
            for (ValueInfo& input : graph.inputs)
                input.type.element = input.name == name ? wanted : input.type.element;
            std::erase_if(graph.valueInfo, [&](const auto& declared) {
                return declared->name == tensor->name && declared->type.element != tensor->type;
            });
        }
        return share(std::move(graph));
    });
    return result;
}

PassResult refreshShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    return {withRefreshedDeclarations(model, Refresh::Known, context.job())};
}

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

std::vector<Pass> fixPasses() {
    constexpr auto edit = Pass::Purpose::Edit;
    return {{"cast-initializers",
             Tr::tr("Cast mistyped initializers"),
             Tr::tr("Casts each initializer to the type that its declaration or its reader wants."),
             edit,
             {},
             castInitializers},
            {"refresh-shapes",
             Tr::tr("Refresh declared shapes"),
             Tr::tr("Declares outputs and intermediate values as inference finds them."),
             edit,
             {},
             refreshShapes},
            {"import-opsets",
             Tr::tr("Add missing opset imports"),
             Tr::tr("Imports each domain that a node uses."),
             edit,
             {},
             importOpsets}};
}

} // namespace graft
