#include "model/passes/training/backward_preparation.h"

#include "model/gradients/backward.h"
#include "model/gradients/lowering.h"
#include "model/graph/traversal.h"
#include "model/passes/contrib/lower_contrib_ops.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/convert/expansion.h"
#include "model/passes/registry.h"
#include "model/verify/runtime_workarounds.h"

namespace graft {
namespace {

/// The gradient of Gather needs a ScatterElements that adds to repeated indices, which came with this opset.
constexpr int64_t minBackwardOpset = 16;
/// ONNX defines some operators by others that need expanding in turn, but never this deeply.
constexpr int maxExpansionRounds = 8;

Model withValuesExposed(Model model, const std::vector<std::string>& values) {
    Graph graph = *model.graph;
    std::unordered_set<std::string> exposed;
    for (const ValueInfo& output : graph.outputs)
        exposed.insert(output.name);
    for (const std::string& name : values) {
        if (exposed.insert(name).second)
            graph.outputs.push_back({name});
    }
    model.graph = share(std::move(graph));
    return model;
}

/// Turns the initializers that a rewrite has added into Constant nodes. They would otherwise count as weights, and so
/// change what is trainable.
Model withNewInitializersAsConstants(const Model& before, Model after) {
    Graph graph = *after.graph;
    std::vector<NodePtr> constants;
    std::erase_if(graph.initializers, [&](const TensorPtr& tensor) {
        const bool isNew = !before.graph->findInitializer(tensor->name);
        if (isNew)
            constants.push_back(constantNode(tensor->name, *tensor));
        return isNew;
    });
    graph.nodes.insert(graph.nodes.begin(), constants.begin(), constants.end());
    after.graph = share(std::move(graph));
    return after;
}

class BackwardPreparation {
public:
    BackwardPreparation(const Model& original, const std::string& loss, const std::vector<std::string>& variables,
                        const PassContext& context)
        : loss_(loss), variables_(variables), result_{withSortedNodes(original)}, context_(context) {}

    PassResult run() {
        const bool isTooOld = opsetVersion(result_.model.opsets) < minBackwardOpset;
        // Functions are inlined if a gradient has to pass one. They are also inlined before the opset is raised,
        // because that conversion depends on attributes and ranks, which are only known at a call.
        const bool hasFunctions = !result_.model.functions.empty();
        if (hasFunctions && (isTooOld || !obstaclesFor(Lowering::InlineFunction).empty()))
            inlineFunctions();
        lowerContribObstacles();
        if (isTooOld)
            raiseOpset();
        liftMlOperators();
        expandStandardOperators();
        return result_;
    }

private:
    /// Applies the pass to the result so far, and returns the number of places that it has changed.
    int rewrite(const std::function<PassResult(const Model&, PassContext&)>& pass) {
        // A rewrite may drop a value that loses its readers, unless that is an output.
        std::vector<std::string> kept = variables_;
        kept.push_back(loss_);
        const Model exposed = withValuesExposed(result_.model, kept);
        PassContext stage = context_.on(exposed);
        PassResult done = pass(exposed, stage);
        if (done.matches == 0 && opsetVersion(done.model.opsets) == opsetVersion(exposed.opsets))
            return 0;
        Graph graph = *done.model.graph;
        graph.outputs.resize(result_.model.graph->outputs.size());
        done.model.graph = share(std::move(graph));
        result_.model = std::move(done.model);
        ++result_.matches;
        obstacles_.reset();
        return done.matches;
    }

    /// The nodes between the variables and the loss that have no gradient rule.
    const std::vector<Node>& obstacles() {
        if (obstacles_)
            return *obstacles_;
        const GraphIndex index(*result_.model.graph);
        PassContext stage = context_.on(result_.model);
        const GradientPath path(index, stage.infer(), {loss_}, variables_);
        obstacles_.emplace();
        path.forEachNode(stage.infer(), [this](const Node& node, const Node&) {
            if (!gradientRuleFor(node))
                obstacles_->push_back(node);
        });
        return *obstacles_;
    }

    /// Only obstacles are lowered, so that the rest of the model stays as the user knows it. The pointers are valid
    /// until the next rewrite.
    std::vector<const Node*> obstaclesFor(Lowering lowering) {
        std::vector<const Node*> nodes;
        for (const Node& node : obstacles()) {
            if (loweringFor(node, result_.model) == lowering)
                nodes.push_back(&node);
        }
        return nodes;
    }

    void raiseOpset() {
        rewrite([](const Model& model, PassContext& stage) { return convertOpset(model, minBackwardOpset, stage); });
    }

    void inlineFunctions() {
        const int calls = rewrite(
            [](const Model& model, PassContext& stage) { return inlineFunctionsPass().apply(model, {{}, {}}, stage); });
        if (calls > 0)
            result_.notes << Tr::tr("Inlined the functions first.");
    }

    /// The path may end at such a node while the types after it are not known, so each round looks again.
    void lowerContribObstacles() {
        int total = 0;
        for (int lowered = 1; lowered > 0 && !contribNodesOf(result_.model).empty(); total += lowered) {
            const std::vector<Node> chosen = obstacles();
            lowered = rewrite([&](const Model& model, PassContext& stage) {
                return lowerContribOperators(
                    model, stage, [&](const Node& node) { return std::ranges::count(chosen, node.id, &Node::id) > 0; });
            });
        }
        if (total > 0)
            result_.notes << Tr::tr("Replaced %n ONNX Runtime operator(s) with standard ones first.", nullptr, total);
    }

    void liftMlOperators() {
        std::vector<std::string> outputs;
        for (const Node* node : obstaclesFor(Lowering::LiftMlOperator))
            outputs.push_back(node->firstOutput());
        if (outputs.empty())
            return;
        const int lifted = rewrite([&](const Model& model, PassContext& stage) {
            stage.limitTo(outputs);
            PassResult done = liftMlOpsPass().apply(model, {{}, {}}, stage);
            done.model = withNewInitializersAsConstants(model, std::move(done.model));
            return done;
        });
        if (lifted > 0)
            result_.notes << Tr::tr("Replaced %n scikit-learn operator(s) by standard ones first.", nullptr, lifted);
    }

    /// An expansion may hold further nodes without a rule, and only the next round can tell which are on the path.
    void expandStandardOperators() {
        int total = 0;
        for (int round = 0; round < maxExpansionRounds; ++round) {
            std::unordered_set<NodeId> chosen;
            for (const Node* node : obstaclesFor(Lowering::ExpandOperator))
                chosen.insert(node->id);
            if (chosen.empty())
                break;
            const int expanded = rewrite([&](const Model& model, PassContext& stage) {
                return expandOperators(model, stage, [&](const Node& node) { return chosen.contains(node.id); });
            });
            if (expanded == 0)
                break;
            total += expanded;
        }
        if (total > 0)
            result_.notes << Tr::tr("Expanded %n node(s) first, by ONNX's definition.", nullptr, total);
    }

    const std::string& loss_;
    const std::vector<std::string>& variables_;
    /// Its matches count the rewrites that have changed the model.
    PassResult result_;
    const PassContext& context_;
    std::optional<std::vector<Node>> obstacles_;
};

} // namespace

Verdict compareWithLoss(const Model& before, const Model& after, const std::string& loss, PassContext& context) {
    const PassEnvironment& environment = context.environment();
    return compareByRunning(withValuesExposed(withReplacedProductsUnrounded(before, after), {loss}), context.infer(),
                            withValuesExposed(after, {loss}), context.job(),
                            {.inputs = environment.inputs, .runtime = environment.runtime});
}

PassResult preparedForBackward(const Model& original, const std::string& loss,
                               const std::vector<std::string>& variables, PassContext& context) {
    PassResult prepared = BackwardPreparation(original, loss, variables, context).run();
    if (prepared.matches == 0 || !context.verifies())
        return prepared;
    const Verdict verdict = compareWithLoss(original, prepared.model, loss, context);
    if (verdict.kind == Verdict::Kind::Different)
        throw Error(Tr::tr("The gradients need the model in another form, and converting it changes its results. %1"),
                    verdict.text);
    prepared.notes << formatMessage(Tr::tr("Compared the converted model with the original. %1"), verdict.text);
    return prepared;
}

} // namespace graft
