// Replaces ONNX Runtime's own operators by standard ones of the model's opset. Quantized weights stay quantized.

#include "model/passes/contrib/lower_contrib_ops.h"

#include "model/passes/contrib/expansions.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

bool isContribDomain(std::string_view domain) {
    return domain.starts_with("com.microsoft") || domain.starts_with("com.ms.") || domain == "org.pytorch.aten";
}

/// Its standard form may round a value to the neighboring level.
bool requantizes(const Node& node) {
    return node.opType.starts_with("QLinear") || node.opType == "QGemm";
}

bool contradicts(const Type& declared, const Type& actual) {
    const auto mayBeEqual = [](const Dim& a, const Dim& b) {
        return !a.isNumber() || !b.isNumber() || a.size == b.size;
    };
    return declared.hasRank() && actual.hasRank() && !std::ranges::equal(declared.dims(), actual.dims(), mayBeEqual);
}

/// ONNX Runtime ignores an inner value's wrong shape, and its tools write some. Other runtimes refuse them.
void dropWrongDeclarations(PassResult& result, const Job& job) {
    const TypeTable facts = inferFacts(result.model, {}, job);
    int count = 0;
    result.model = mapGraphs(result.model, [&](const GraphPtr& original, const GraphSite& site) {
        Graph graph = *original;
        const size_t dropped = std::erase_if(graph.valueInfo, [&](const auto& declared) {
            return !site.function && contradicts(declared->type, facts.typeOf(graph.id, declared->name));
        });
        count += static_cast<int>(dropped);
        return dropped > 0 ? share(std::move(graph)) : original;
    });
    if (count > 0)
        result.notes << Tr::tr("Removed %n wrong shape declaration(s).", nullptr, count);
}

PassResult lowerContribOps(const Model& model, const Options& /*options*/, PassContext& context) {
    PassResult result = lowerContribOperators(model, context, [](const Node&) { return true; });
    if (result.notes.isEmpty())
        result.notes << Tr::tr("The model has no such operator.");
    result.model = withoutUnusedContribImports(std::move(result.model));
    return result;
}

} // namespace

std::unordered_set<NodeId> contribNodesOf(const Model& model) {
    std::unordered_set<NodeId> nodes;
    forEachGraph(model, [&](const GraphSite& site) {
        for (const NodePtr& node : site.graph->nodes) {
            const bool isContrib = isContribDomain(node->domain) || node->is("SimplifiedLayerNormalization") ||
                                   (node->is("LayerNormalization") && opsetVersion(*site.opsets) < 17);
            if (isContrib && std::ranges::none_of(model.functions,
                                                  [&](const Function& function) { return function.isCalledBy(*node); }))
                nodes.insert(node->id);
        }
    });
    return nodes;
}

PassResult lowerContribOperators(const Model& model, PassContext& context,
                                 const std::function<bool(const Node&)>& matches) {
    const std::unordered_set<NodeId> contrib = contribNodesOf(model);
    bool isApproximate = false;
    PassResult result = lowerNodes(
        model, context, WeightForm::Quantized,
        [&](const Node& node) { return contrib.contains(node.id) && matches(node); },
        [&](Lowering& l) {
            expandContribOperator(l);
            isApproximate = isApproximate || requantizes(l.node);
        });
    if (result.matches > 0) {
        result.model = withoutUnusedContribImports(std::move(result.model));
        dropWrongDeclarations(result, context.job());
    }
    if (isApproximate) {
        result.tolerance = activationRoundingTolerance;
        result.notes << Tr::tr("ONNX Runtime's quantized operators round differently than their standard forms, so "
                               "the results differ slightly.");
    }
    return result;
}

Model withoutUnusedContribImports(Model model) {
    std::set<std::string> used;
    forEachNode(model, [&](const Node& node) { used.insert(node.domain); });
    const auto isUnused = [&](const OpsetImport& opset) {
        return isContribDomain(opset.domain) && !used.contains(opset.domain);
    };
    std::erase_if(model.opsets, isUnused);
    for (Function& function : model.functions)
        std::erase_if(function.opsets, isUnused);
    return model;
}

Pass lowerContribOpsPass() {
    return {"lower-contrib-ops",
            Tr::tr("Replace ONNX Runtime's operators"),
            Tr::tr("Replaces the operators that only ONNX Runtime has with standard ones. Quantized weights stay "
                   "quantized."),
            Pass::Purpose::Rewrite,
            {limitOption()},
            lowerContribOps,
            Pass::Group::Convert};
}

} // namespace graft
