// Adds an output for the gradient of a loss by each chosen weight, input or value, in standard operators. Keeps the
// model's opset if that can say it all, and raises it to 16 otherwise.

#include "model/passes/training/add_gradients.h"

#include "model/annotations/quantized_weights.h"
#include "model/annotations/stored_weights.h"
#include "model/base/logging.h"
#include "model/graph/builder.h"
#include "model/graph/graph_index.h"
#include "model/graph/prune.h"
#include "model/graph/traversal.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/registry.h"
#include "model/passes/training/backward_preparation.h"
#include "model/passes/training/differentiate.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

/// Names the gradients, by renaming where one is a value of its own.
Model withGradientOutputs(const Differentiated& done, const std::vector<std::string>& variables,
                          const std::vector<std::string>& floatValues, const TypeTable& types) {
    Model model = done.model;
    Graph graph = *model.graph;
    const auto index = sharedIndex(model.graph);
    std::unordered_map<std::string, std::string> renames;
    for (size_t i = 0; i < variables.size(); ++i) {
        const std::string name = variables[i] + "_grad";
        if (index->find(name))
            throw Error(Tr::tr("The model has a value '%1' already."), toSingleLine(name));
        if (!renames.emplace(done.gradients[i], name).second)
            graph.nodes.push_back(share(Node{.opType = "Identity",
                                             .name = "gradients/" + name,
                                             .inputs = {done.gradients[i]},
                                             .outputs = {name},
                                             .metadata = {{std::string(gradientOfKey), {}}}}));
        graph.outputs.push_back({name, types.typeOf(graph.id, floatValues[i])});
    }
    model.graph = mapValueNames(share(std::move(graph)), [&](const std::string& name) {
        return renames.contains(name) ? std::optional(renames[name]) : std::nullopt;
    });
    return model;
}

/// Older opsets lack the attribute, and it matters only for empty tensors, which is too little to raise one for.
Model withoutAllowZeroInBackward(const Model& model) {
    return mapNodes(model, [](Node& node) {
        if (findEntry(node.metadata, gradientOfKey))
            node.removeAttribute("allowzero");
    });
}

bool loadsInRuntime(const Model& model, const PassContext& context) {
    return !runModel(model, {}, {}, context.job(), context.environment().runtime).failure;
}

/// Nothing if the opset cannot express the gradients, or if the runtime lacks a kernel for them there.
std::optional<Model> withGradientsAtOpset(const Model& raised, int64_t opset, const PassContext& context) {
    constexpr int64_t allowZeroSince = 14;
    const Model source = opset < allowZeroSince ? withoutAllowZeroInBackward(raised) : raised;
    Model lowered;
    try {
        PassContext stage = context.on(source);
        lowered = convertOpset(source, opset, stage).model;
    } catch (const Error& error) {
        qCInfo(lcPasses, "The gradients need a newer opset: %s", error.what());
        return std::nullopt;
    }
    if (!loadsInRuntime(lowered, context) && loadsInRuntime(source, context))
        return std::nullopt;
    return lowered;
}

/// Takes the result back to the opset that the model came with, where that is possible.
void restoreOpset(PassResult& result, int64_t own, const std::string& loss, const PassContext& context) {
    const int64_t raised = opsetVersion(result.model.opsets);
    if (own == raised)
        return;
    std::optional<Model> lowered = withGradientsAtOpset(result.model, std::max(own, Builder::oldestOpset), context);
    if (!lowered) {
        result.notes << formatMessage(Tr::tr("Raised the opset from %1 to %2, which the gradients need."), own, raised);
        return;
    }
    if (context.verifies()) {
        PassContext stage = context.on(result.model);
        const Verdict verdict = compareWithLoss(result.model, *lowered, loss, stage);
        if (verdict.kind == Verdict::Kind::Different)
            throw Error(Tr::tr("Going back to opset %1 changes the results. Convert the model to opset %2 first. %3"),
                        own, raised, verdict.text);
    }
    result.model = std::move(*lowered);
}

PassResult addGradients(const Model& model, const Options& options, PassContext& context) {
    std::vector<std::string> variables;
    const GraphPtr lifted = withConstantWeightsLifted(model).graph;
    const TensorNames trainable = trainedTensors(*lifted);
    for (const TensorPtr& tensor : lifted->initializers) {
        if (!options.isGiven("wrt") && trainable.contains(tensor->name))
            variables.push_back(tensor->name);
    }
    for (const std::string& name : options.names("wrt")) {
        if (std::ranges::count(variables, name) == 0)
            variables.push_back(name);
    }
    if (variables.empty())
        throw Error(Tr::tr(
            "The model has no trainable tensor. Name values with the option 'wrt', or use the rewrite lift-ml-ops."));
    PassResult result = withGradients(model, options.text("loss"), variables, context);

    result.notes << Tr::tr("Added %n gradient(s).", nullptr, static_cast<int>(variables.size()));
    return result;
}

} // namespace

PassResult withGradients(const Model& model, const std::string& loss, const std::vector<std::string>& variables,
                         PassContext& context) {
    const std::vector<std::string> floatValues = asFloatValues(*model.graph, variables);
    const Differentiated done = differentiate(model, loss, floatValues, context);
    PassResult result{withGradientOutputs(done, variables, floatValues, context.infer()), done.notes};
    restoreOpset(result, opsetVersion(model.opsets), loss, context);
    return result;
}

PassResult editBeneathGradients(const Model& model, const std::string& loss, PassContext& context,
                                const std::function<PassResult(const Model&, PassContext&)>& edit) {
    constexpr std::string_view suffix = "_grad";
    const bool isDifferentiated = std::ranges::any_of(model.graph->nodes, [&](const NodePtr& node) {
        return isBackwardNode(*node) && *findEntry(node->metadata, gradientOfKey) == loss;
    });
    if (loss.empty() || !isDifferentiated)
        return edit(model, context);
    const auto index = sharedIndex(model.graph);
    std::vector<std::string> variables;
    Graph graph = *model.graph;
    std::erase_if(graph.outputs, [&](const ValueInfo& output) {
        const Node* producer = index->producerOf(output.name);
        const bool isGradient = producer && isBackwardNode(*producer) && output.name.ends_with(suffix);
        if (isGradient)
            variables.push_back(output.name.substr(0, output.name.size() - suffix.size()));
        return isGradient;
    });
    Model bare = model;
    bare.graph = share(std::move(graph));
    bare = withoutNewlyUnused(model, bare);
    PassContext before = context.on(bare);
    PassResult result = edit(bare, before);
    if (variables.empty() || !result.model.graph->findOutput(loss))
        return result;
    PassContext after = context.on(result.model);
    result.model = withGradients(result.model, loss, variables, after).model;
    result.notes << Tr::tr("Rebuilt the gradients for the changed loss.");
    return result;
}

Pass addGradientsPass() {
    return {"add-gradients",
            Tr::tr("Add gradients"),
            Tr::tr("Adds an output NAME_grad for the gradient of the loss by each weight, as ordinary nodes."),
            Pass::Purpose::Edit,
            {optionalOption("loss", OptionSpec::Kind::Value, Tr::tr("Loss"),
                            Tr::tr("The value to differentiate. Several elements count as their sum."), "loss"),
             optionalOption("wrt", OptionSpec::Kind::Names, Tr::tr("With respect to"),
                            Tr::tr("Weights, inputs or other values; every trainable tensor by default."))
                 .naming(OptionSpec::Target::Weight)},
            addGradients};
}

} // namespace graft
