#include "model/runtime/softcap.h"

#include "model/graph/builder.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

bool capsMaskedScores(const NodePtr& node) {
    return node->is("Attention") && !node->hasReferences() && node->attributeOr("softcap", 0.0F) > 0 &&
           (!node->input(3).empty() || !node->input(6).empty() || node->attributeOr<int64_t>("is_causal", 0) != 0);
}

/// Needs no types or shapes, since Attention itself gives the capped scores and, for a query of zeros, the mask. Their
/// sum is then the mask of an Attention that adds nothing to it.
void buildCapThenMask(Builder& b, const Node& node) {
    constexpr const char* stageAttribute = "qk_matmul_output_mode";
    constexpr size_t maskSlot = 3;
    constexpr size_t scoresSlot = 3;
    const auto scoresOf = [&](Node part, int64_t stage) {
        part.setAttribute(stageAttribute, stage);
        return b.multiOp("Attention", scoresSlot + 1, part.inputs, part.attributes).back();
    };
    Node unmasked = node;
    unmasked.inputs.resize(node.input(4).empty() ? maskSlot : 6);
    if (unmasked.inputs.size() > maskSlot)
        unmasked.inputs[maskSlot].clear();
    unmasked.removeAttribute("is_causal");
    const Builder::Value capped = scoresOf(unmasked, 2);

    Node blind = node;
    blind.inputs[0] = b.sub(node.input(0), node.input(0));
    blind.removeAttribute("softcap");
    const Builder::Value scores = b.add(capped, scoresOf(blind, 2));
    blind.inputs.resize(std::max(blind.inputs.size(), maskSlot + 1));
    blind.inputs[maskSlot] = scores;
    blind.removeAttribute("is_causal");
    if (const int64_t stage = node.attributeOr<int64_t>(stageAttribute, 0);
        stage < 2 && !node.output(scoresSlot).empty()) {
        b.bind(stage == 0 ? scoresOf(unmasked, 0) : capped, node.output(scoresSlot));
        blind.outputs.pop_back();
    }
    b.append(std::move(blind));
}

} // namespace

Model withSoftcapBeforeMask(const Model& model) {
    std::optional<NamePool> names;
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        if (std::ranges::none_of(original->nodes, capsMaskedScores))
            return original;
        if (!names)
            names.emplace(model);
        Builder b(*names, opsetVersion(*site.opsets), "softcap/");
        for (const NodePtr& node : original->nodes) {
            if (capsMaskedScores(node))
                buildCapThenMask(b, *node);
            else
                b.append(*node);
        }
        Graph graph = *original;
        graph.nodes = b.takeNodes();
        return share(std::move(graph));
    });
}

} // namespace graft
