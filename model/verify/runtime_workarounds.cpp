#include "model/verify/runtime_workarounds.h"

#include "model/graph/builder.h"
#include "model/graph/traversal.h"

namespace graft {
namespace {

/// `rebuild` gets each node that `matches`, and makes what takes its place.
Model withRebuiltNodes(const Model& model, const std::function<bool(const Node&, const GraphSite&)>& matches,
                       const std::function<void(Node, Builder&)>& rebuild) {
    std::optional<NamePool> names;
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        if (std::ranges::none_of(original->nodes, [&](const NodePtr& node) { return matches(*node, site); }))
            return original;
        Builder builder(names ? *names : names.emplace(model), opsetVersion(*site.opsets), "faithful/");
        Graph graph = *original;
        graph.nodes.clear();
        for (const NodePtr& node : original->nodes) {
            if (!matches(*node, site)) {
                graph.nodes.push_back(node);
                continue;
            }
            rebuild(*node, builder);
            std::ranges::move(builder.takeNodes(), std::back_inserter(graph.nodes));
        }
        return share(std::move(graph));
    });
}

bool roundsItsInput(const Node& node) {
    return node.opType == "MatMulNBits" && node.attributeOr<int64_t>("accuracy_level", 0) > 1;
}

} // namespace

bool hasRoundedProducts(const Model& model) {
    bool hasOne = false;
    forEachNode(model, [&](const Node& node) { hasOne = hasOne || roundsItsInput(node); });
    return hasOne;
}

Model withPreciseKernels(const Model& model) {
    constexpr int64_t firstOpset = 17;
    const auto matches = [](const Node& node, const GraphSite& site) {
        return (node.is("LayerNormalization") || node.is("DFT") || node.is("STFT")) && !node.output(0).empty() &&
               opsetVersion(*site.opsets) >= firstOpset;
    };
    return withRebuiltNodes(model, matches, [](Node node, Builder& builder) {
        const std::string x = node.input(0);
        const std::string y = node.output(0);
        for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const bool isWindow = node.is("STFT") && slot == 2;
            const bool holdsFloats = slot == 0 || isWindow || node.is("LayerNormalization");
            if (std::string& input = node.inputs[slot]; holdsFloats && !input.empty())
                input = builder.op("Cast", {input}, {Attribute::of("to", static_cast<int64_t>(DataType::Float64))});
        }
        const std::string precise = node.outputs[0] = builder.freshName("precise");
        builder.append(std::move(node));
        builder.bind(builder.op("CastLike", {precise, x}), y);
    });
}

Model withReplacedProductsUnrounded(const Model& before, const Model& after) {

    std::unordered_set<NodeId> kept;
    forEachNode(after, [&](const Node& node) {
        if (node.opType == "MatMulNBits")
            kept.insert(node.id);
    });
    return withRebuiltNodes(
        before, [&](const Node& node, const GraphSite&) { return roundsItsInput(node) && !kept.contains(node.id); },
        [](Node node, Builder& builder) {
            node.removeAttribute("accuracy_level");
            builder.append(std::move(node));
        });
}

bool isUnreliableOnEmptyInputs(const Model& model) {
    bool isUnreliable = false;
    forEachNode(model, [&](const Node& node) {
        if (!node.opType.starts_with("Reduce") && !node.opType.starts_with("Arg"))
            return;
        const auto axes = node.attributeOr<Sizes>("axes", {node.attributeOr<int64_t>("axis", 0)});
        const bool mayHaveNegativeAxis =
            !node.input(1).empty() || std::ranges::any_of(axes, [](int64_t axis) { return axis < 0; });
        isUnreliable = isUnreliable || mayHaveNegativeAxis || node.attributeOr<int64_t>("noop_with_empty_axes", 0) != 0;
    });
    return isUnreliable;
}

Model withRoundingCasts(const Model& model, const TypeTable& types) {
    const auto matches = [&](const Node& node, const GraphSite& site) {
        return node.is("Cast") && node.attributeOr<int64_t>("to", 0) == static_cast<int64_t>(DataType::Float16) &&
               !isFloat(types.typeOf(site.graph->id, node.input(0)).element);
    };
    return withRebuiltNodes(model, matches, [](Node node, Builder& builder) {
        const std::string result = node.output(0);
        const std::string rounded = node.outputs[0] = builder.freshName("rounded");
        builder.append(std::move(node));
        // The runtime would take a lone node that works in float16 back to float32.
        builder.bind(builder.op("Identity", {builder.op("Identity", {rounded})}), result);
    });
}

} // namespace graft
