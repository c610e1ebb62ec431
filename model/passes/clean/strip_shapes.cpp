// Drops the declared types of intermediate values. Those after custom operators stay if inference could not find them
// again.

#include "model/graph/traversal.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"
#include "model/runtime/declarations.h"

#include <unordered_set>

namespace graft {
namespace {

PassResult stripShapes(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result;
    std::optional<TypeTable> types;
    int kept = 0;
    result.model = mapGraphs(model, [&](const GraphPtr& original, const GraphSite&) {
        if (original->valueInfo.empty())
            return original;
        if (!types)
            types = inferAfresh(model, context.job());
        Graph graph = *original;
        std::unordered_set<std::string_view> opaque;
        for (const NodePtr& node : original->nodes) {
            for (const std::string& output : node->outputs) {
                if (!node->isStandard() && types->typeOf(graph.id, output).kind == Type::Kind::Unknown)
                    opaque.insert(output);
            }
        }
        const auto stripped =
            std::erase_if(graph.valueInfo, [&](const auto& info) { return !opaque.contains(info->name); });
        result.matches += static_cast<int>(stripped);
        kept += static_cast<int>(graph.valueInfo.size());
        return stripped == 0 ? original : share(std::move(graph));
    });
    // The declarations may have said which tensors the exporter took for weights.
    result.model = withTrainableAsBefore(model, std::move(result.model));
    result.notes << Tr::tr("Stripped %n shape(s).", nullptr, result.matches);
    if (kept > 0)
        result.notes << Tr::tr("Kept %n shape(s) after custom operators, which cannot be inferred.", nullptr, kept);
    return result;
}

} // namespace

Pass stripShapesPass() {
    return {"strip-shapes",
            Tr::tr("Strip shapes"),
            Tr::tr("Drops the declared types of intermediate values."),
            Pass::Purpose::Rewrite,
            {},
            stripShapes};
}

} // namespace graft
