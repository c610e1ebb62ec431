// Declares the inferred type of each intermediate value. Functions get none, because their callers may pass any shape.

#include "model/graph/traversal.h"
#include "model/passes/registry.h"

#include <unordered_set>

namespace graft {
namespace {

PassResult storeShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result;
    result.model = mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        Graph graph = *original;
        std::unordered_set<std::string_view> declared;
        for (const auto& info : original->valueInfo)
            declared.insert(info->name);
        for (const ValueInfo& output : original->outputs)
            declared.insert(output.name);
        for (const NodePtr& node : original->nodes) {
            for (const std::string& output : node->outputs) {
                const Type& type = context.infer().typeOf(graph.id, output);
                if (!site.function && type.kind != Type::Kind::Unknown && declared.insert(output).second)
                    graph.valueInfo.push_back(share(ValueInfo{output, type}));
            }
        }
        result.matches += static_cast<int>(graph.valueInfo.size() - original->valueInfo.size());
        return graph.valueInfo.size() == original->valueInfo.size() ? original : share(std::move(graph));
    });
    result.notes << Tr::tr("Stored %n shape(s).", nullptr, result.matches);
    return result;
}

} // namespace

Pass storeShapesPass() {
    return {"store-shapes",
            Tr::tr("Store shapes"),
            Tr::tr("Writes the inferred type of every intermediate value into the model."),
            Pass::Purpose::Rewrite,
            {},
            storeShapes};
}

} // namespace graft
