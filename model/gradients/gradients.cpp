#include "model/gradients/gradients.h"

#include "model/gradients/backward.h"
#include "model/graph/traversal.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/convert/expansion.h"
#include "model/passes/registry.h"
#include "model/training/loss_record.h"
#include "model/training/trainable.h"

namespace graft {
namespace {

/// The first with a ScatterElements that adds.
constexpr int64_t leastBackwardOpset = 16;

bool mayCarryGradient(const Type& type) {
    return !type.isTensor() || type.element == DataType::Undefined || isFloat(type.element);
}

/// The values that change smoothly with the variables, by their numbers.
std::vector<bool> activeValues(const GraphIndex& index, const TypeTable& types,
                               const std::vector<std::string>& variables) {
    std::vector<bool> active(index.values().size());
    for (const std::string& name : variables)
        active[index.numberOf(name)] = true;
    for (const int position : executionOrder(index).nodes) {
        const Node& node = index.node(position);
        // CastLike reads only the type of its second input.
        const auto isActive = [&](const GraphIndex::Read& read) {
            return active[read.value] && (!node.is("CastLike") || read.value == index.numberOf(node.input(0)));
        };
        if (std::ranges::none_of(index.readsOf(position), isActive))
            continue;
        for (const std::string& output : node.outputs) {
            if (!output.empty() && mayCarryGradient(types.typeOf(index.graph().id, output)))
                active[index.numberOf(output)] = true;
        }
    }
    return active;
}

/// Inlines and expands the nodes between the variables and the loss that have no rule, where they have a body.
Model withRulesOnTheWay(Model model, const std::string& loss, const std::vector<std::string>& variables,
                        PassContext& context, QStringList& notes) {
    for (const bool inlines : {true, false}) {
        const GraphPtr graph = model.graph;
        const GraphIndex index(*graph);
        const std::vector<bool> feedsLoss = index.ancestorsOf({loss});
        const std::vector<bool> active = activeValues(index, {}, variables);
        std::unordered_set<NodeId> spared;
        forEachNode(model, [&](const Node& node) { spared.insert(node.id); });
        const size_t all = spared.size();
        for (int position = 0; position < index.nodeCount(); ++position) {
            const Node& node = index.node(position);
            if (feedsLoss[position] && !gradientRuleFor(node) && !node.is("Shape") && !node.is("Size") &&
                !node.firstOutput().empty() && active[index.numberOf(node.firstOutput())])
                spared.erase(node.id);
        }
        if (spared.size() == all || (inlines && model.functions.empty()))
            continue;
        PassContext stage = context.on(model);
        const auto lacksRule = [&](const Node& node) {
            return node.isStandard() && !spared.contains(node.id) && !gradientRuleFor(node) && !hasSubgraphs(node) &&
                   !node.inputs.empty() && !node.opType.ends_with("OrEqual") &&
                   isFloat(stage.infer().typeOf(graph->id, node.output(0)).element) ==
                       (index.producerOf(node.output(0)) != nullptr) &&
                   !node.is("Shape");
        };
        PassResult result =
            inlines ? inlineFunctionsPass().apply(model, {{}, {}}, stage) : expandOperators(model, stage, lacksRule);
        if (result.matches > 0)
            notes << (inlines ? Tr::tr("Inlined the functions first.")
                              : Tr::tr("Expanded %n node(s) first, by ONNX's definition.", nullptr, result.matches));
        model = std::move(result.model);
    }
    return model;
}

void takeBackwardNodes(Builder& builder, const std::string& forward, Graph& graph) {
    for (const NodePtr& node : builder.takeNodes()) {
        Node marked = *node;
        marked.metadata.push_back({std::string(gradientOfKey), forward});
        graph.nodes.push_back(share(std::move(marked)));
    }
}

void requireFloatValue(const GraphIndex& index, const TypeTable& types, const std::string& name) {
    std::vector<std::string> known;
    if (!index.find(name) || !index.find(name)->isDefined()) {
        forEachDefinition(index.graph(), [&](std::string_view defined) { known.emplace_back(defined); });
        throw Error(Tr::tr("The model has no value '%1'. Did you mean '%2'?"), oneLine(name),
                    oneLine(nearestName(name, known)));
    }
    if (const Type& type = types.typeOf(index.graph().id, name); !isFloat(type.element))
        throw Error(Tr::tr("'%1' is %2, and only floats have gradients."), oneLine(name), typeNameText(type));
}

} // namespace

Differentiated differentiate(const Model& original, const std::string& loss, const std::vector<std::string>& variables,
                             PassContext& context) {
    const GraphIndex given(*original.graph);
    requireFloatValue(given, context.infer(), loss);
    for (const std::string& name : variables)
        requireFloatValue(given, context.infer(), name);
    Differentiated result{withSortedNodes(original), {}, {}};
    Model& model = result.model;
    if (PassContext stage = context.on(model); opsetVersion(model.opsets) < leastBackwardOpset)
        model = convertOpset(model, leastBackwardOpset, stage).model;
    model = withRulesOnTheWay(model, loss, variables, context, result.notes);

    const GraphPtr forward = model.graph;
    const GraphIndex index(*forward);
    const TypeTable types = inferFacts(model, {variables.begin(), variables.end()}, context.job());
    const std::vector<bool> active = activeValues(index, types, variables);
    NamePool names(model);
    Builder builder(names, opsetVersion(model.opsets), "gradients/");
    Backward backward(index, types, builder, active);
    Graph graph = *forward;
    backward.accumulate(loss, builder.filled(backward.shapeOf(loss), 1, backward.typeOf(loss)));
    for (auto position = forward->nodes.rbegin(); position != forward->nodes.rend(); ++position) {
        const Node& node = **position;
        context.job().task.throwIfCancelled();
        if (std::ranges::none_of(node.outputs, [&](const std::string& name) { return backward.hasGradient(name); }) ||
            std::ranges::none_of(index.readsOf(static_cast<int>(forward->nodes.rend() - position - 1)),
                                 [&](const GraphIndex::Read& read) { return active[read.value]; }))
            continue;
        builder.setPrefix("gradients/" + node.label().substr(node.label().starts_with('/') ? 1 : 0) + '/');
        try {
            const GradientRule* rule = gradientRuleFor(node);
            if (!rule)
                throw Error(node.domain == mlDomain
                                ? Tr::tr("Graft has no gradient for it. The rewrite lift-ml-ops may help.")
                                : Tr::tr("Graft has no gradient for it."));
            backward.differentiate(node, *rule);
        } catch (const Error& error) {
            throw Error(Tr::tr("The %1 node '%2' lies on the way to the loss. %3"), oneLine(node.opType),
                        oneLine(node.label()), error.message());
        }
        takeBackwardNodes(builder, node.firstOutput(), graph);
    }
    builder.setPrefix("gradients/");
    std::vector<std::string> unreached;
    for (const std::string& name : variables) {
        if (!backward.hasGradient(name))
            unreached.push_back(name);
        result.gradients.push_back(backward.gradientOf(name));
    }
    takeBackwardNodes(builder, {}, graph);
    if (unreached.size() == variables.size())
        throw Error(Tr::tr("The loss does not change with %1, or only in steps."), quotedList(unreached));
    if (!unreached.empty())
        result.notes << fillIn(Tr::tr("The loss does not change with %1, or only in steps, so that gradient is 0."),
                               quotedList(unreached));
    model.graph = share(std::move(graph));
    return result;
}

Problems findGradientObstacles(const Model& model, const TypeTable& types, const SchemaTable& schemas) {
    const std::vector<Loss> losses = readLossRecord(model).losses;
    if (losses.empty())
        return {};
    const GraphIndex index(*model.graph);
    const TensorNames trainable = trainableTensors(*model.graph);
    const std::vector<bool> active = activeValues(index, types, {trainable.begin(), trainable.end()});
    // For each value: whether a gradient arrives, and the node without a rule that one would have to pass.
    std::vector<bool> isReached(active.size());
    std::vector<const Node*> blockers(active.size());
    for (const Loss& loss : losses)
        isReached[index.numberOf(loss.output)] = true;
    Problems problems;
    const std::vector<int> order = executionOrder(index).nodes;
    for (auto position = order.rbegin(); position != order.rend(); ++position) {
        const Node& node = index.node(*position);
        const Node* blocker = nullptr;
        bool isOnTheWay = false;
        for (const std::string& output : node.outputs) {
            const int number = output.empty() ? GraphIndex::none : index.numberOf(output);
            isOnTheWay = isOnTheWay || (number >= 0 && isReached[number] && active[number]);
            blocker = number >= 0 && blockers[number] ? blockers[number] : blocker;
        }
        const OperatorSchema* schema = schemas.find(model.opsets, node);
        const bool hasBody =
            (schema && schema->hasBody && !hasSubgraphs(node)) || node.is("Upsample") || node.is("Scatter") ||
            node.is("DFT") || node.is("STFT") ||
            std::ranges::any_of(model.functions, [&](const Function& function) { return function.isCalledBy(node); });
        if (isOnTheWay && !gradientRuleFor(node) && !hasBody) {
            blocker = &node;
            problems.push_back(Problem{Severity::Warning, ProblemSource::Structure,
                                       fillIn(Tr::tr("Graft has no gradient for %1."), oneLine(node.opType))}
                                   .at(*model.graph, node));
        }
        for (const GraphIndex::Read& read :
             isOnTheWay ? index.readsOf(*position) : std::span<const GraphIndex::Read>()) {
            isReached[read.value] = true;
            blockers[read.value] = blocker ? blocker : blockers[read.value];
        }
    }
    for (const std::string& name : trainable) {
        const Node* blocker = blockers[index.numberOf(name)];
        if (blocker || !isReached[index.numberOf(name)])
            problems.push_back(Problem{Severity::Warning, ProblemSource::Structure,
                                       blocker ? fillIn(Tr::tr("The %1 '%2' stands between it and the loss."),
                                                        oneLine(blocker->opType), oneLine(blocker->label()))
                                               : Tr::tr("The loss does not reach this weight.")}
                                   .at(*model.graph, name));
    }
    return problems;
}

} // namespace graft
