// Puts a low-rank adapter beside each matrix product: y = layer(x) + (alpha / rank) · x A B. B starts at 0, so the
// model computes what it did. All other weights are frozen, except those of a new head.

#include "model/annotations/layers.h"
#include "model/annotations/stored_weights.h"
#include "model/graph/array_edit.h"
#include "model/graph/builder.h"
#include "model/inputs/self_contained.h"
#include "model/passes/registry.h"
#include "model/passes/training/adapter.h"
#include "model/passes/training/fresh_weights.h"
#include "model/passes/training/head.h"
#include "model/passes/training/weight_choice.h"

namespace graft {
namespace {

constexpr int64_t maxRank = 4096;

/// Without any `targets`, all but the last layers, which are too wide or have too few classes to gain from a low rank.
std::vector<int> layersToAdapt(const Model& model, const GraphIndex& index, const TypeTable& types,
                               const std::vector<std::string>& targets) {
    std::vector<int> layers;
    for (int position = 0; position < index.nodeCount(); ++position) {
        if (matrixLayerOf(index, types, index.node(position)))
            layers.push_back(position);
    }
    if (layers.empty())
        throw Error(
            Tr::tr("The model's main graph has no matrix product with a stored weight. If it computes with integers, "
                   "dequantize it first. If it is a merged decoder, keep one branch."));
    if (!targets.empty())
        return WeightChoice(model).layersMatching(targets, layers);
    std::vector<int> inner = layers;
    for (const ValueInfo& output : model.graph->outputs) {
        const std::optional<Head> head = isNamedLikeFeatures(output.name) ? std::nullopt : findHead(index, output.name);
        std::erase_if(inner, [&](int position) { return head && head->layer == &index.node(position); });
    }
    return inner.empty() ? layers : inner;
}

/// "/layers.0/q_proj/MatMul" gives "/layers.0/q_proj/".
std::string scopeFor(const Node& layer) {
    const std::string& label = layer.label();
    const size_t slash = label.rfind('/');
    return slash == std::string::npos || slash == 0 ? label + '/' : label.substr(0, slash + 1);
}

/// As PyTorch would name a parameter in that scope.
std::string parameterName(std::string scope, const char* name) {
    std::ranges::replace(scope, '/', '.');
    return scope.substr(scope.starts_with('.') ? 1 : 0) + name;
}

PassResult addLora(const Model& original, const Options& options, PassContext& outer) {
    const int64_t rank = options.integer("rank");
    const double alpha = options.isGiven("alpha") ? options.number("alpha") : static_cast<double>(rank);
    if (rank < 1 || rank > maxRank || !(alpha > 0))
        throw Error(Tr::tr("The rank must be from 1 to %1, and alpha must be positive."), maxRank);
    Model model = withSortedNodes(withConstantWeightsLifted(original));
    model.opsets = withBuildableOpset(model.opsets, *model.graph, model.irVersion);
    PassContext context = outer.on(model);
    const GraphIndex index(*model.graph);
    const std::vector<int> layers = layersToAdapt(model, index, context.infer(), options.names("targets"));

    TensorNames trained = weightsOfNewHeads(model, index);
    NamePool names(model);
    Builder b(names, opsetVersion(model.opsets), {});
    Graph graph = *model.graph;
    graph.nodes.clear();
    int64_t parameters = 0;
    for (int position = 0; position < index.nodeCount(); ++position) {
        graph.nodes.push_back(model.graph->nodes[position]);
        if (!std::ranges::binary_search(layers, position))
            continue;
        Node base = index.node(position);
        const MatrixLayer layer = matrixLayerOf(index, context.infer(), base).value_or(MatrixLayer());
        const std::string scope = scopeFor(base);
        const std::string down = names.fresh(parameterName(scope, "lora_A"));
        const std::string up = names.fresh(parameterName(scope, "lora_B"));
        addTrainableWeight(graph, model, down,
                           uniformWeights(down, layer.type, {layer.inputs, rank}, 1 / std::sqrt(layer.inputs)));
        addTrainableWeight(graph, model, up, zeros(layer.type, {rank, layer.outputs}));
        trained.insert({down, up});
        parameters += rank * (layer.inputs + layer.outputs);

        b.setPrefix(scope + "lora/");
        const std::string result = std::exchange(base.outputs[0], b.freshName("base"));
        const Builder::Value narrow =
            b.scaled(b.op("MatMul", {base.input(0), down}), alpha / static_cast<double>(rank), layer.type);
        b.bind(b.add(base.output(0), b.op("MatMul", {narrow, up})), result);
        // So that they fold into the layer's block, also where the exporter names its scopes in metadata.
        for (const NodePtr& node : b.takeNodes()) {
            Node inScope = *node;
            inScope.metadata = base.metadata;
            graph.nodes.push_back(share(std::move(inScope)));
        }
        NodePtr& place = *std::ranges::find(graph.nodes.rbegin(), graph.nodes.rend(), base.id, &Node::id);
        place = share(std::move(base));
    }
    Model adapted = selfContained(model, context.infer(), context.environment().inputs);
    adapted.graph = share(std::move(graph));
    const auto count = static_cast<int>(layers.size());
    return {withOnlyTrainable(std::move(adapted), trained),
            {formatMessage(Tr::tr("The adapters have %1 parameters."), compactCount(parameters))},
            formatMessage(Tr::tr("Add %n adapter(s) of rank %1", nullptr, count), rank)};
}

} // namespace

Pass addLoraPass() {
    using Kind = OptionSpec::Kind;
    return {
        "add-lora",
        Tr::tr("Add adapters"),
        Tr::tr("Adds low-rank adapters (LoRA) to matrix products, and freezes all other weights."),
        Pass::Purpose::Edit,
        {optionalOption("rank", Kind::Integer, Tr::tr("Rank"), Tr::tr("The width between an adapter's two matrices."),
                        8),
         optionalOption("alpha", Kind::Number, Tr::tr("Alpha"),
                        Tr::tr("An adapter's result is multiplied by alpha / rank. By default it equals the rank.")),
         optionalOption(
             "targets", Kind::Names, Tr::tr("Layers"),
             Tr::tr("Names of layers, weights or blocks, with wildcards. By default all but the last layer."))},
        addLora};
}

} // namespace graft
