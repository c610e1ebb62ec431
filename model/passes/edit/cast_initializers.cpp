// Fixes initializers whose element type is not the one that their declaration or their reader needs.

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/graph/traversal.h"
#include "model/passes/registry.h"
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

} // namespace

Pass castInitializersPass() {
    return {"cast-initializers",
            Tr::tr("Cast mistyped initializers"),
            Tr::tr("Casts each initializer to the type that its declaration or its reader requires."),
            Pass::Purpose::Edit,
            {},
            castInitializers};
}

} // namespace graft
